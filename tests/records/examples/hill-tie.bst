# A follower on a hill wins a tie.
bastide 1
players 2
sets base hills-sheep
1: F 0,-1 90 meeple@N
2: sheep-C 1,-1 90 meeple@N
1: N 0,-2 180
2: N 1,-2 270
final 0 6
1: E 2,-1 270 = 0 14
