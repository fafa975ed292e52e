file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(bastide-study ${sources})
target_link_libraries(bastide-study PRIVATE bastide_cli m)
set_target_properties(bastide-study PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
