# The toolchain for WebAssembly: Debian's clang, lld and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_SYSROOT /usr CACHE PATH "Where wasi-libc is")
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)
set(BASTIDE_WASM ON)

# Every browser that the client runs in has these features. Without the model for errno, clang 14
# stops in link-time optimisation.
set(CMAKE_C_FLAGS_INIT
  "-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec")

# A search's frames reach 27 kB. With the stack first, running out of it traps instead of
# overwriting data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576,--stack-first,--strip-all")
