if(BASTIDE_SERVER)
  bastide_tests(bastide_server)
endif()
