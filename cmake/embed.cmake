# Run with -P: writes OUTPUT, a C file that defines `const EmbeddedFile NAME[]` for FILES
# (separated by |), named relative to BASE and ended by an entry whose name is NULL.
string(REPLACE "|" ";" files "${FILES}")
set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS files)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(RELATIVE_PATH name "${BASE}" "${path}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", (const char *)file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"embedded.h\"\n${arrays}"
  "const EmbeddedFile ${NAME}[] = {\n${entries}    {NULL, NULL, 0},\n};\n")
