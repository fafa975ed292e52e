bastide_layer(rules)
