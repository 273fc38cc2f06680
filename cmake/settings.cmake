# How we build our own project: the build type, warnings, sanitizers and the wasm's memory.

option(MALPAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MALPAN_FUZZ "Build the libFuzzer targets, which needs clang" OFF)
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
if(MALPAN_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()
if(EMSCRIPTEN)
  # The default stack is 64 KiB, and overflows silently.
  add_link_options(-sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)
endif()
