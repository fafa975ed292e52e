bastide_tests(bastide_cli)

# So that it can count the calls.
target_link_options(test_allocation PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
