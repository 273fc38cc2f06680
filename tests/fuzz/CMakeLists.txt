add_library(malpan_properties STATIC EXCLUDE_FROM_ALL
  book.cpp
  catalogue.cpp
  commands.cpp
  exercise.cpp
  fen.cpp
  model.cpp
  network.cpp
  pgn.cpp
  puzzle.cpp
  review.cpp
  san.cpp
  target.cpp
  uci.cpp
)
set_target_properties(malpan_properties PROPERTIES UNITY_BUILD ON)
target_include_directories(malpan_properties INTERFACE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(malpan_properties PUBLIC malpan_cli)
if(EMSCRIPTEN)
  target_compile_options(malpan_properties PRIVATE -fexceptions)
endif()

if(MALPAN_FUZZ)
  add_executable(fuzz main.cpp in_node.cpp ${PROJECT_SOURCE_DIR}/engine/tools/match/process.cpp)
  target_link_libraries(fuzz PRIVATE malpan_properties)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  target_compile_options(malpan_properties PRIVATE -O0)
endif()
