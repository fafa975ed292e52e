# A flock grows, is scored, and meets the wolf.
bastide 1
players 2
sets base hills-sheep
1: B 0,1 0 shepherd@NNW
# legal: graze
1: graze sheep-4
2: U 1,0 90 shepherd@ESE # refused
2: U 1,0 90
1: B 1,1 0
# legal: graze; herd
1: graze sheep-4
2: U 2,0 90
1: B 2,1 0
1: graze sheep-4 # refused
1: herd = 8 0
2: B 3,1 0 shepherd@NNW
2: graze wolf
1: U 3,0 90
2: U 4,0 90
# legal: draw land
final 8 0
