# Run with -P in web/: installs what the bundle needs, unless INSTALLED is newer than the lock file.
if(NOT EXISTS ${INSTALLED} OR NOT ${INSTALLED} IS_NEWER_THAN ${CMAKE_CURRENT_SOURCE_DIR}/package-lock.json)
  execute_process(COMMAND ${NPM} ci --omit=dev --no-audit --no-fund COMMAND_ERROR_IS_FATAL ANY)
endif()
