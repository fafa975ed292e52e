bastide_tests(bastide_cli m)
