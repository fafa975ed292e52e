# A barn pays the farmers 3 a city, and then takes no more.
bastide 1
players 2
sets base abbey-mayor
1: E 0,1 180 meeple@NNW
2: E 0,2 0
1: U 1,0 90
2: B 1,1 0 barn
# legal: barn 1,1 NW
2: barn 1,1 NW = 3 0
1: B 2,1 0 meeple@NNW # refused
final 3 4
