# Capture, ransom, exchange, and a follower who closes the tower.
bastide 1
players 2
sets base inns-cathedrals tower
1: tower-B 0,1 0
2: E 0,-1 180 meeple@S = 0 4
1: U 1,0 90
2: tower-C 1,1 0 meeple@C
1: U 2,0 90 floor
# legal: floor 0,1; floor 1,1
1: floor 0,1
# legal: capture 1,1 C; pass
1: capture 1,1 C
2: B -1,1 0 big@C
1: U 3,0 90 floor
1: floor 0,1
1: capture -1,1 C
2: U -1,0 90
1: B 0,2 0 meeple@C
2: U 4,0 90 floor
2: floor 0,1
2: capture 0,2 C
# legal: exchange meeple; exchange big
2: exchange big
1: U 5,0 90 guard
1: guard 0,1 meeple
2: ransom meeple 1 # refused
2: draw U
2: ransom meeple 1 = 3 1
2: U 6,0 90 floor
# legal: floor 1,1
