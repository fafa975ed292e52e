# The seats move the dragon in turn, until it reaches a dead end.
bastide 1
players 3
sets base princess-dragon
1: dragon-P 1,0 0 # refused
1: dragon-Q 1,0 0 meeple@E # refused
1: dragon-Q 1,0 0
2: U 2,0 90 meeple@E
3: B 1,1 0
1: B 2,1 0 meeple@C
2: B 0,1 0
3: B 3,1 0
1: dragon-P 3,0 0
# legal: dragon 2,0; dragon 1,1; dragon 0,0
1: dragon 2,0
1: dragon 2,1 # refused
2: dragon 1,0 # refused
2: dragon 2,1
3: dragon 3,1
1: dragon 3,0
# legal: draw land
final 0 0 0
