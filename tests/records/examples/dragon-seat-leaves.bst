# A seat that resigns is passed over in the dragon's walk.
bastide 1
players 3
sets base princess-dragon
1: dragon-Q 1,0 0
2: U 2,0 90
3: B 1,1 0
1: dragon-P 3,0 0
1: dragon 2,0
2: resign
3: dragon 3,0
3: U 4,0 90
