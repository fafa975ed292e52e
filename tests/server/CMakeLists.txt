if(BASTIDE_SERVER)
  bastide_tests(bastide_server)
  target_compile_definitions(test_time PRIVATE $<$<BOOL:${BASTIDE_POSIX_ONLY}>:BASTIDE_POSIX_ONLY>)
endif()
