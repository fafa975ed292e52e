# libbastide. The layers are first joined into one object in which only the bastide_* symbols stay
# global, so that the static library, too, brings no other name into a user's program.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(bastide_api OBJECT ${sources})
target_include_directories(bastide_api PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(bastide_api PRIVATE LIBRARY_VERSION="${PROJECT_VERSION}")
target_link_libraries(bastide_api PRIVATE bastide_bot)

get_target_property(optimised bastide_api INTERPROCEDURAL_OPTIMIZATION)
set(layers bastide_bot bastide_notation bastide_rules)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
set(joined ${CMAKE_CURRENT_BINARY_DIR}/bastide.o)
bastide_join_commands(join ${optimised} ${joined} bastide_ $<TARGET_OBJECTS:bastide_api> ${archives})
add_custom_command(OUTPUT ${joined} ${join}
  DEPENDS bastide_api $<TARGET_OBJECTS:bastide_api> ${layers}
  COMMENT "Joining libbastide"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(bastide_joined DEPENDS ${joined})

add_library(bastide_shared SHARED ${joined})
add_library(bastide_static STATIC ${joined})
foreach(library bastide_shared bastide_static)
  add_dependencies(${library} bastide_joined)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME bastide LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE -pthread m)
endforeach()
set_target_properties(bastide_shared PROPERTIES SOVERSION 1 EXPORT_NAME bastide)
set_target_properties(bastide_static PROPERTIES EXPORT_NAME static)
add_library(bastide::bastide ALIAS bastide_shared)
