bastide_tests(bastide_cli)
