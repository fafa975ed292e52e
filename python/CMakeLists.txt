# bastide._native, the C half of the Python package. setup.py builds it. With the tests it is only
# configured, so that clang-tidy knows how it is compiled.
if(BASTIDE_WHEEL)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
else()
  # Debian's, whose headers scripts/lint installs, before any other on PATH.
  set(Python_ROOT_DIR /usr)
  find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
  if(NOT Python_FOUND)
    return()
  endif()
endif()

file(GLOB sources CONFIGURE_DEPENDS env/*.c native/*.c)
Python_add_library(bastide_python MODULE ${sources})
set_target_properties(bastide_python PROPERTIES OUTPUT_NAME _native)
target_include_directories(bastide_python PRIVATE env ${PROJECT_SOURCE_DIR}/include
                                                  ${PROJECT_SOURCE_DIR}/src/api)
target_link_libraries(bastide_python PRIVATE bastide_api bastide_bot bastide_art)
# Python calls each function with the same arguments, whether it needs them or not.
target_compile_options(bastide_python PRIVATE -Wno-unused-parameter)
# gcc would gather a row's columns into vectors, which takes longer than storing each.
set_source_files_properties(env/observe.c env/observe_features.c env/observe_planes.c
                            PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
if(NOT APPLE)
  # A libbastide that the process has loaded must not stand in for this module's own.
  target_link_options(bastide_python PRIVATE LINKER:-Bsymbolic)
endif()
