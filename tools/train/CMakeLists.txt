add_executable(bastide-train train.c selfplay.c learn.c)
target_link_libraries(bastide-train PRIVATE bastide_cli)
target_compile_options(bastide-train PRIVATE -fno-math-errno)
set_target_properties(bastide-train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
