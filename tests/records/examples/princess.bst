# The princess sends a knight home before the city is scored.
bastide 1
players 2
sets base princess-dragon
1: F 0,-1 90 meeple@N
2: E 1,-1 0 meeple@N
1: N 0,-2 180
2: dragon-T 1,-2 270 princess
# legal: princess 0,-1 N; princess 1,-1 N
2: princess 0,-1 N = 0 12
