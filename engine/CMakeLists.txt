# Where the time goes when positions are visited by the million.
set(hot_sources
  board/attacks.cpp
  board/board.cpp
  rules/move_list.cpp
  rules/perft.cpp
  rules/position.cpp
)
# One unit, so that the compiler sees the whole of a node's work.
set(search_sources
  network/accumulator.cpp
  network/kernels.cpp
  search/endings.cpp
  search/evaluation.cpp
  search/evaluator.cpp
  search/exchange.cpp
  search/keys.cpp
  search/mind.cpp
  search/move_picker.cpp
  search/path.cpp
  search/pruning.cpp
  search/quiescence.cpp
  search/table.cpp
  search/tree.cpp
)
# Likewise for what each word of a PGN file goes through.
set(reading_sources
  base/json.cpp
  notation/move_parser.cpp
  notation/move_resolver.cpp
  notation/names.cpp
  pgn/encoding.cpp
  pgn/lexer.cpp
  pgn/movetext.cpp
  pgn/words.cpp
)
set(other_sources
  base/text.cpp
  base/utf8.cpp
  board/piece.cpp
  board/square.cpp
  rules/outcome.cpp
  rules/referee.cpp
  rules/refusal.cpp
  rules/score.cpp
  rules/setup.cpp
  rules/validation.cpp
  network/network.cpp
  search/budget.cpp
  search/level.cpp
  search/root.cpp
  search/searcher.cpp
  notation/fen_reader.cpp
  notation/fen_writer.cpp
  notation/move_writer.cpp
  notation/text_board.cpp
  notation/typed_move.cpp
  notation/typed_text.cpp
  game/clock.cpp
  game/computer.cpp
  game/errands.cpp
  game/game.cpp
  game/move_tree.cpp
  game/record.cpp
  game/saving.cpp
  pgn/comment.cpp
  pgn/pgn_game.cpp
  pgn/reader.cpp
  pgn/titles.cpp
  pgn/writer.cpp
  coach/chances.cpp
  coach/explainer.cpp
  coach/material.cpp
  coach/reason.cpp
  coach/review.cpp
  coach/reviewer.cpp
  coach/saved_review.cpp
  coach/tactic.cpp
  messages/coaching.cpp
  messages/english.cpp
  messages/error_code.cpp
  messages/korean.cpp
  messages/narration.cpp
  messages/particles.cpp
  messages/wording.cpp
  console/annotation.cpp
  console/bench.cpp
  console/commands.cpp
  console/console.cpp
  console/pgn_report.cpp
  console/start_arguments.cpp
)
add_library(malpan_engine STATIC
  ${hot_sources} ${search_sources} ${reading_sources} ${other_sources})
set_source_files_properties(${reading_sources} PROPERTIES UNITY_GROUP reading)
set_source_files_properties(${search_sources} PROPERTIES UNITY_GROUP search)
# The rest goes a folder at a time, because most of a small file's time is spent on headers.
foreach(source IN LISTS other_sources)
  cmake_path(GET source PARENT_PATH folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP other_${folder})
endforeach()
# g++ warns of a class with a member of a file's private type, if that file is included.
set_source_files_properties(search/searcher.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(malpan_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
if(MALPAN_SANITIZE)
  # Unoptimised, the tests that search would take minutes.
  set_source_files_properties(${hot_sources} ${search_sources} PROPERTIES COMPILE_OPTIONS -O1)
endif()
target_include_directories(malpan_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(malpan_engine PUBLIC cxx_std_20)
# Every x86-64 processor since 2008 counts bits in one instruction; compilers do not assume it.
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  target_compile_options(malpan_engine PRIVATE -mpopcnt)
elseif(EMSCRIPTEN)
  set_property(SOURCE ${search_sources} APPEND PROPERTY COMPILE_OPTIONS -msimd128)
endif()

include(facade/library.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(network_file ${CMAKE_CURRENT_SOURCE_DIR}/network/malpan.nnue)
add_custom_command(OUTPUT network_file.cpp DEPENDS ${network_file} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFROM=${network_file} -DTO=network_file.cpp
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# Kept apart from the engine because iostream would add over 100 KB to the wasm.
add_library(malpan_cli STATIC EXCLUDE_FROM_ALL
  network_file.cpp
  cli/built_in_network.cpp
  cli/line_reader.cpp
  cli/options.cpp
  cli/pgn_command.cpp
  cli/program.cpp
  cli/uci_arguments.cpp
  cli/uci_session.cpp
  cli/uci_settings.cpp
)
target_link_libraries(malpan_cli PUBLIC malpan_engine)
target_compile_definitions(malpan_cli PRIVATE MALPAN_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  include(wasm/module.cmake)
else()
  add_executable(malpan cli/descriptor_buffer.cpp cli/korean.cpp cli/main.cpp)
  find_package(Iconv REQUIRED)
  target_link_libraries(malpan PRIVATE malpan_cli Iconv::Iconv)

  find_package(Threads REQUIRED)
  add_library(malpan_match STATIC EXCLUDE_FROM_ALL
    match/contest.cpp
    match/flags.cpp
    match/match.cpp
    match/openings.cpp
    match/plan.cpp
    match/process.cpp
    match/statistics.cpp
    match/uci_engine.cpp
  )
  set_target_properties(malpan_match PROPERTIES UNITY_BUILD ON)
  target_link_libraries(malpan_match PUBLIC malpan_cli Threads::Threads)

  add_library(malpan_training STATIC EXCLUDE_FROM_ALL
    training/data_set.cpp
    training/labelling.cpp
    training/model.cpp
    training/quantising.cpp
    training/quick_player.cpp
    training/sample.cpp
    training/self_play.cpp
    training/shards.cpp
    training/starts.cpp
    training/trainer.cpp
    training/training.cpp
  )
  set_target_properties(malpan_training PROPERTIES UNITY_BUILD ON)
  target_link_libraries(malpan_training PUBLIC malpan_match)
  # It runs where it is built. Fused multiplication would make the network depend on the processor.
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-march=native MALPAN_HAS_MARCH_NATIVE)
  target_compile_options(malpan_training PRIVATE
    -ffp-contract=off -fno-math-errno $<$<BOOL:${MALPAN_HAS_MARCH_NATIVE}>:-march=native>)

  foreach(tool find_multipliers fit_weights match)
    add_executable(${tool} EXCLUDE_FROM_ALL tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE malpan_match)
  endforeach()
  foreach(tool label_positions train_network quantise_network)
    add_executable(${tool} EXCLUDE_FROM_ALL tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE malpan_training)
  endforeach()
endif()
