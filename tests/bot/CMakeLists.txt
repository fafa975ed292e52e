bastide_tests(bastide_bot)
