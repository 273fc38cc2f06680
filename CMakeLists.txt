cmake_minimum_required(VERSION 3.21)
project(malpan VERSION 0.1.0 LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  set(installs ON)
else()
  set(installs OFF)
endif()
option(MALPAN_INSTALL_RULES "Give cmake --install something to do" ${installs})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Unity files then name their sources by relative paths, so that ccache serves every clone.
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

# Inside another project there is only the library, built with that project's settings.
if(PROJECT_IS_TOP_LEVEL)
  option(MALPAN_TESTS "Build the Catch2 tests" ON)
  include(cmake/settings.cmake)
endif()

add_subdirectory(engine)

if(PROJECT_IS_TOP_LEVEL AND (MALPAN_TESTS OR MALPAN_FUZZ))
  add_subdirectory(tests/fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL AND MALPAN_TESTS)
  enable_testing()
  add_subdirectory(tests/engine)
endif()
if(MALPAN_INSTALL_RULES)
  include(cmake/install.cmake)
endif()
