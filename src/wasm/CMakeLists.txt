# bastide-table.wasm, which the browser's workers run. imports.txt lists what they must supply.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(NOT BASTIDE_WASM)
  # Compiled natively too, for the compiler's warnings and for clang-tidy.
  add_library(bastide_wasm OBJECT ${sources})
  target_link_libraries(bastide_wasm PRIVATE bastide_table)
  return()
endif()

add_executable(bastide-table ${sources})
target_link_libraries(bastide-table PRIVATE bastide_table)
target_link_options(bastide-table PRIVATE -mexec-model=reactor
  LINKER:--export=malloc,--export=free,--export=wasm_carry_out
  LINKER:--allow-undefined-file=${CMAKE_CURRENT_SOURCE_DIR}/imports.txt)
set_target_properties(bastide-table PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
