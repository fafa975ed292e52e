# libbastide. The layers are first joined into one object in which only the bastide_* symbols stay
# global, so that the static library, too, brings no other name into a user's program. The join
# also finishes any link-time optimisation, which leaves plain code that every linker takes.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(bastide_api OBJECT ${sources})
target_include_directories(bastide_api PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(bastide_api PRIVATE LIBRARY_VERSION="${PROJECT_VERSION}")
target_link_libraries(bastide_api PRIVATE bastide_bot)

set(join_options -r -nostdlib -fPIC -Wl,--force-group-allocation)
get_target_property(optimised bastide_api INTERPROCEDURAL_OPTIMIZATION)
if(optimised AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  list(APPEND join_options -flto=auto -flinker-output=nolto-rel -ffp-contract=off)
elseif(optimised)
  list(APPEND join_options ${CMAKE_C_COMPILE_OPTIONS_IPO})
endif()
set(layers bastide_bot bastide_notation bastide_rules)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
set(joined ${CMAKE_CURRENT_BINARY_DIR}/bastide.o)
add_custom_command(OUTPUT ${joined}
  COMMAND ${CMAKE_C_COMPILER} ${join_options} -o ${joined} $<TARGET_OBJECTS:bastide_api> ${archives}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=bastide_* ${joined}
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
