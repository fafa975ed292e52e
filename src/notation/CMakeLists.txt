bastide_layer(notation bastide_rules m)

# In this order: a set may reuse the kinds of an earlier one.
set(folder ${PROJECT_SOURCE_DIR}/data/tiles)
set(files base river inns-cathedrals traders-builders labyrinth seasons winter-edition
    princess-dragon tower abbey-mayor hills-sheep king-robber)
list(TRANSFORM files REPLACE "(.+)" "${folder}/\\1.tiles")
bastide_embed(bastide_notation builtin_tile_files ${folder} ${files})
