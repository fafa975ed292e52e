# Everything but main.c is a library, so that tests and fuzzers can link the commands.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
if(NOT BASTIDE_SERVER)
  list(FILTER sources EXCLUDE REGEX "/serve\\.c$")
endif()
add_library(bastide_cli STATIC ${sources})
target_include_directories(bastide_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bastide_cli PUBLIC BASTIDE_VERSION="${PROJECT_VERSION}"
                                              BASTIDE_SERVER=$<BOOL:${BASTIDE_SERVER}>)
target_link_libraries(bastide_cli PUBLIC bastide_review PkgConfig::JANSSON)
# `match` runs threads, and needs pipe2 and sched_getaffinity.
target_link_libraries(bastide_cli PRIVATE Threads::Threads m)
target_compile_definitions(bastide_cli PRIVATE _GNU_SOURCE)
foreach(layer art import server)
  if(TARGET bastide_${layer})
    target_link_libraries(bastide_cli PUBLIC bastide_${layer})
  endif()
endforeach()

add_executable(bastide main.c)
target_link_libraries(bastide PRIVATE bastide_cli)
set_target_properties(bastide PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
