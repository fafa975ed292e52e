bastide_layer(import bastide_notation PkgConfig::JANSSON)
