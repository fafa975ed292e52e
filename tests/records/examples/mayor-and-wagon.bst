# A mayor counts for his pennants, and a wagon moves on.
bastide 1
players 2
sets base abbey-mayor
1: F 0,-1 90 wagon@N
2: M 1,-1 90 mayor@N
1: N 0,-2 180
2: N 1,-2 270
1: E 2,-1 270 = 0 16
1: wagon 0,0 N # refused
# legal: wagon 0,0 E; pass
1: wagon 0,0 E
final 1 16
