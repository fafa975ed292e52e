# A follower on a hill wins a tie.
bastide 1
players 2
sets base hills-sheep
1: F 0,-1 90 meeple@N
2: E 1,-1 0
1: N 0,-2 180
2: E 1,0 0 # refused
2: U -1,0 90
1: U 1,0 90
2: sheep-C 2,-2 270 meeple@W
1: G 1,-2 0 # refused
1: R 1,-2 180
final 0 7
