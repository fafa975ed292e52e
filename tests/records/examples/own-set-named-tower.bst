# A set of one's own may have the name of a later built-in set, and a tile that of a verb.
bastide 1
players 2
set tower
picture dragon
tile pass 2 | like U | dragon
sets base tower
1: pass 1,0 90 meeple@E
2: U 2,0 90 floor # refused
final 2 0
