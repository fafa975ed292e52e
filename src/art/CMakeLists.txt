bastide_layer(art bastide_notation m)

file(GLOB sheets CONFIGURE_DEPENDS sprites/*.sprites)
bastide_embed(bastide_art sprite_sheets ${CMAKE_CURRENT_SOURCE_DIR}/sprites ${sheets})
