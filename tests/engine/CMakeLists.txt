add_executable(malpan_tests
  support.cpp
  properties_test.cpp
  base/json_test.cpp
  base/swar_test.cpp
  base/text_test.cpp
  board/attacks_test.cpp
  board/vocabulary_test.cpp
  rules/dead_position_test.cpp
  rules/king_capture_test.cpp
  rules/move_generator_test.cpp
  rules/outcome_test.cpp
  rules/referee_test.cpp
  rules/score_test.cpp
  rules/validation_test.cpp
  nnue/inputs_test.cpp
  nnue/network_test.cpp
  search/endgame_test.cpp
  search/evaluation_test.cpp
  search/evaluator_test.cpp
  search/level_test.cpp
  search/parts_test.cpp
  search/searcher_test.cpp
  search/tablebase_test.cpp
  human/human_player_test.cpp
  human/prediction_test.cpp
  notation/fen_test.cpp
  notation/moves_test.cpp
  game/clock_test.cpp
  game/computer_test.cpp
  game/game_test.cpp
  game/move_tree_test.cpp
  game/persona_test.cpp
  game/saving_test.cpp
  pgn/leniency_test.cpp
  pgn/plain_moves_test.cpp
  pgn/reader_test.cpp
  pgn/streaming_test.cpp
  pgn/writer_test.cpp
  coach/chances_test.cpp
  coach/explainer_test.cpp
  coach/praise_test.cpp
  coach/reason_test.cpp
  coach/review_test.cpp
  coach/saved_review_test.cpp
  study/endgames_test.cpp
  study/exercise_test.cpp
  study/lesson_board_test.cpp
  study/packed_puzzle_test.cpp
  study/set_exercise_test.cpp
  study/soundness_test.cpp
  explorer/explorer_test.cpp
  explorer/rating_book_test.cpp
  repertoire/coverage_test.cpp
  repertoire/repertoire_test.cpp
  insights/findings_test.cpp
  insights/player_report_test.cpp
  insights/significance_test.cpp
  strategy/feature_test.cpp
  tactics/material_test.cpp
  tactics/tactic_test.cpp
  messages/wording_test.cpp
  api/cpp_test.cpp
  console/console_test.cpp
  cli/program_test.cpp
  cli/uci_test.cpp
  tools/statistics_test.cpp
  # The rest of tools/ starts processes, which wasm cannot.
  ${PROJECT_SOURCE_DIR}/engine/tools/match/statistics.cpp
)
target_include_directories(malpan_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(malpan_tests PRIVATE malpan_properties malpan::malpan)
# Most of the time would go on reading Catch2 again for each file, and on optimising assertions.
set_target_properties(malpan_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 15)
target_compile_options(malpan_tests PRIVATE -O0)

# An installed Catch2 3 is a library for this machine, so wasm always takes version 2's one header.
if(NOT EMSCRIPTEN)
  find_package(Catch2 3 QUIET)
endif()
if(Catch2_FOUND)
  target_link_libraries(malpan_tests PRIVATE Catch2::Catch2WithMain)
  target_compile_definitions(malpan_tests PRIVATE MALPAN_CATCH2_V3)
else()
  include(catch2_header.cmake)
  add_library(catch_main OBJECT main.cpp)
  target_compile_options(catch_main PRIVATE -O0)
  target_include_directories(catch_main SYSTEM PUBLIC ${catch2_include})
  target_link_libraries(malpan_tests PRIVATE catch_main)
endif()

if(EMSCRIPTEN)
  # Catch2 reports through exceptions. The engine under test is still built without them.
  target_compile_options(catch_main PUBLIC -fexceptions)
  target_link_options(malpan_tests PRIVATE
    -O1 -fexceptions -sEXIT_RUNTIME -sSINGLE_FILE -sSTACK_OVERFLOW_CHECK=2)
  # package.json would otherwise make Node read it as an ES module.
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/package.json "{ \"type\": \"commonjs\" }\n")
  set_target_properties(malpan_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

add_test(NAME engine COMMAND malpan_tests ~[slow])
# Whole reviews, which take minutes under the sanitizers.
add_test(NAME slow COMMAND malpan_tests [slow])
