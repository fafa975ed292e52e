# The titles go to whoever completes the largest so far, and a tie keeps them.
bastide 1
players 2
sets base king-robber
1: E 0,-1 180
2: E 0,1 180
1: W 1,0 0
2: E 0,2 0
final 2 0
1: U -1,0 90
2: A -2,0 270
final 2 1
