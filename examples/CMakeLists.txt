cmake_minimum_required(VERSION 3.22)
project(bastide_examples C)

# On its own, this folder builds against the installed library.
if(PROJECT_IS_TOP_LEVEL)
  find_package(bastide REQUIRED)
endif()
add_executable(playout_bot playout_bot.c)
target_link_libraries(playout_bot PRIVATE bastide::bastide)
