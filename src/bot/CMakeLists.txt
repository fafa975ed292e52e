bastide_layer(bot bastide_notation Threads::Threads m)
