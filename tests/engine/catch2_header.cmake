# Sets catch2_include to a folder with Catch2 2's header, fetching it if need be.

find_file(CATCH2_HEADER catch2/catch.hpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT CATCH2_HEADER)
  execute_process(
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-tools.sh catch2 -- printenv MALPAN_CATCH2_HEADER
    OUTPUT_VARIABLE CATCH2_HEADER
    OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT CATCH2_HEADER)
  message(FATAL_ERROR "The tests need Catch2. To build without them, pass -DMALPAN_TESTS=OFF.")
endif()

# A copy, because a system folder on the include path would give Emscripten this machine's headers.
set(catch2_include ${CMAKE_CURRENT_BINARY_DIR}/include)
configure_file(${CATCH2_HEADER} ${catch2_include}/catch2/catch.hpp COPYONLY)
