# What differs between the GNU linkers and Apple's.

# Joins the objects and archives after PREFIX into one object, OUTPUT, in which only the symbols
# that start with PREFIX stay global. Sets RESULT to the COMMANDs for add_custom_command.
# The join also finishes any link-time optimisation, which leaves plain code that every linker takes.
function(bastide_join_commands result optimised output prefix)
  set(join ${CMAKE_C_COMPILER} -r -nostdlib -fPIC -o ${output} ${ARGN})
  if(optimised AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    list(APPEND join -flto=auto -flinker-output=nolto-rel -ffp-contract=off)
  elseif(optimised)
    list(APPEND join ${CMAKE_C_COMPILE_OPTIONS_IPO})
  endif()
  if(APPLE)
    # Its linker makes hidden symbols local by itself.
    set(${result} COMMAND ${join} PARENT_SCOPE)
  else()
    set(${result} COMMAND ${join} -Wl,--force-group-allocation
        # The optimiser's own pieces of a function carry its name, and are hidden.
        COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=${prefix}* --localize-hidden
                ${output} PARENT_SCOPE)
  endif()
endfunction()
