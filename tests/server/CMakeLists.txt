if(BASTIDE_SERVER)
  bastide_tests(bastide_server)
  target_compile_definitions(test_time PRIVATE $<$<BOOL:${BASTIDE_POSIX_ONLY}>:BASTIDE_POSIX_ONLY>)
  target_link_options(test_no_memory PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
endif()
