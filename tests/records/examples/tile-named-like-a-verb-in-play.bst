# A tile and a verb of one name can be in the same game. Only the tile's line has a rotation.
bastide 1
players 2
set odd
tile dragon 1 | road E W | field N ENE WNW | field ESE S WSW | dragon
sets base princess-dragon odd
1: dragon-Q 1,0 0
2: dragon 2,0 0
# legal: dragon 0,0; dragon 2,0
2: dragon 2,0
final 0 0
