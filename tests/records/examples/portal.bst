# A portal takes a follower to a free, unfinished feature.
bastide 1
players 2
sets base princess-dragon
1: E 0,-1 180
2: B 0,1 0
1: dragon-H 1,0 0 portal
1: portal 0,0 meeple@N # refused
1: portal 0,1 big@C # refused
1: portal 0,1 meeple@C
final 3 0
