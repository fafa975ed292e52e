bastide_layer(review bastide_bot)
