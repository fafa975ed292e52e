add_library(bastide_system STATIC random.c)
target_include_directories(bastide_system PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT BASTIDE_WASM)
  target_sources(bastide_system PRIVATE system.c)
  target_compile_definitions(bastide_system PRIVATE _GNU_SOURCE
                             $<$<BOOL:${BASTIDE_POSIX_ONLY}>:BASTIDE_POSIX_ONLY>)
  target_link_libraries(bastide_system PUBLIC Threads::Threads)
endif()
