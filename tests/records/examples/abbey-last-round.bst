# An abbey closes a road, also after the last land tile.
bastide 1
players 2
set few
uses abbey-mayor
start stub
tile stub 1 | road E | field N ENE ESE S W
tile U 1
tile B 6
own abbey 1
sets few
1: U 1,0 90 meeple@E
2: abbey 2,0 0 # refused
2: B 1,1 0
1: B 2,1 0
2: B 3,1 0
1: B 3,0 0
2: B 1,-1 0
1: B 2,-1 0
# legal: draw abbey; pass
2: pass
1: abbey 2,0 0 meeple@C = 2 0 # over
final 10 0
