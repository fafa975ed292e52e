find_package(ZLIB REQUIRED)
add_library(bastide_art_test_support STATIC random_tile.c survey.c)
target_link_libraries(bastide_art_test_support PUBLIC bastide_art bastide_test_support)
bastide_tests(bastide_art_test_support ZLIB::ZLIB)
