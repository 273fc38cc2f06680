# How we build our own project: the build type, warnings, sanitizers and the wasm's memory.

option(MALPAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MALPAN_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
if(MALPAN_WERROR)
  add_compile_options(-Werror)
endif()
if(MALPAN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  # The default stack can be as small as 64 KB and overflows silently. The option was renamed.
  if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.25)
    add_link_options(-sTOTAL_STACK=1MB)
  else()
    add_link_options(-sSTACK_SIZE=1MB)
  endif()
  add_link_options(-sALLOW_MEMORY_GROWTH)
endif()
