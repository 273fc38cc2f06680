# Most of a small file's time goes on its headers, so files are compiled many to a unit. CMake leaves
# out of a unit any file with options of its own, so each set of options has a target instead.
set(CMAKE_UNITY_BUILD ON)

# Where the time goes when positions are visited by the million.
add_library(malpan_movegen OBJECT
  board/attacks.cpp
  board/board.cpp
  rules/move_list.cpp
  rules/perft.cpp
  rules/position.cpp
)
# One unit, so that the compiler sees the whole of a node's work.
add_library(malpan_search OBJECT
  nnue/accumulator.cpp
  nnue/inputs.cpp
  nnue/kernels.cpp
  nnue/row_coding.cpp
  search/alpha_beta.cpp
  search/bitbase.cpp
  search/endgame.cpp
  search/evaluation.cpp
  search/evaluator.cpp
  search/learning.cpp
  search/move_picker.cpp
  search/pruning.cpp
  search/quiescence.cpp
  search/reductions.cpp
  search/search_stack.cpp
  search/see.cpp
  search/skill.cpp
  search/tablebase.cpp
  search/transposition_table.cpp
  search/zobrist.cpp
)
# Training runs these for every move of millions of positions. A host runs them for one.
add_library(malpan_human OBJECT
  human/human_model.cpp
  human/lookahead.cpp
  human/move_features.cpp
  human/position_features.cpp
)
if(EMSCRIPTEN)
  target_compile_options(malpan_human PRIVATE -Os)
endif()
# Likewise for what each byte of a PGN file goes through. Code that makes an `Error` stays out, since
# copying one in line takes a kilobyte.
add_library(malpan_parsing OBJECT
  base/json.cpp
  explorer/explorer.cpp
  notation/move_parser.cpp
  pgn/lexer.cpp
  pgn/plain_moves.cpp
  pgn/tags.cpp
)
set_target_properties(malpan_movegen malpan_search malpan_human malpan_parsing PROPERTIES
  UNITY_BUILD_BATCH_SIZE 0)

# The rest goes a folder to a unit, so that a change compiles one folder.
set(other_sources
  base/text.cpp
  base/utf8.cpp
  board/piece.cpp
  board/square.cpp
  rules/blockade.cpp
  rules/dead_position.cpp
  rules/last_move.cpp
  rules/outcome.cpp
  rules/referee.cpp
  rules/refusal.cpp
  rules/score.cpp
  rules/setup.cpp
  rules/validation.cpp
  nnue/network.cpp
  search/level.cpp
  search/root.cpp
  search/searcher.cpp
  search/time_manager.cpp
  search/wdl.cpp
  human/human_player.cpp
  human/model_file.cpp
  human/persona.cpp
  human/prediction.cpp
  human/style.cpp
  human/temperament.cpp
  notation/epd.cpp
  notation/fen_reader.cpp
  notation/fen_writer.cpp
  notation/move_resolver.cpp
  notation/move_writer.cpp
  notation/names.cpp
  notation/text_board.cpp
  notation/typed_move.cpp
  notation/typed_text.cpp
  game/clock.cpp
  game/computer.cpp
  game/game.cpp
  game/move_tree.cpp
  game/odds.cpp
  game/pending_search.cpp
  game/record.cpp
  game/saving.cpp
  pgn/alphabet.cpp
  pgn/comment.cpp
  pgn/dropped_text.cpp
  pgn/game_reader.cpp
  pgn/markup.cpp
  pgn/movetext.cpp
  pgn/pgn_game.cpp
  pgn/reader.cpp
  pgn/tag_section.cpp
  pgn/text_buffer.cpp
  pgn/titles.cpp
  pgn/words.cpp
  pgn/writer.cpp
  tactics/attraction.cpp
  tactics/back_rank_mate.cpp
  tactics/combination.cpp
  tactics/deflection.cpp
  tactics/discovered_attack.cpp
  tactics/double_check.cpp
  tactics/exchange.cpp
  tactics/fork.cpp
  tactics/hanging_king.cpp
  tactics/hanging_piece.cpp
  tactics/in_between_move.cpp
  tactics/material.cpp
  tactics/pin.cpp
  tactics/promotion.cpp
  tactics/removing_the_defender.cpp
  tactics/skewer.cpp
  tactics/smothered_mate.cpp
  tactics/tactic.cpp
  tactics/trapped_piece.cpp
  strategy/centre.cpp
  strategy/ending_king.cpp
  strategy/feature.cpp
  strategy/good_pieces.cpp
  strategy/initiative.cpp
  strategy/king_safety.cpp
  strategy/lone_pawn.cpp
  strategy/mobility.cpp
  strategy/passed_pawns.cpp
  strategy/pawn_weaknesses.cpp
  strategy/trades.cpp
  coach/book.cpp
  coach/chances.cpp
  coach/defence.cpp
  coach/detectors.cpp
  coach/draw.cpp
  coach/evidence.cpp
  coach/explainer.cpp
  coach/game_search.cpp
  coach/hung_piece.cpp
  coach/ignored_threat.cpp
  coach/lasting_features.cpp
  coach/lost_material.cpp
  coach/mate.cpp
  coach/passive_move.cpp
  coach/pawn_break.cpp
  coach/praise.cpp
  coach/purpose.cpp
  coach/reason.cpp
  coach/review.cpp
  coach/reviewer.cpp
  coach/saved_findings.cpp
  coach/saved_review.cpp
  coach/shapes.cpp
  coach/tempo.cpp
  study/endgames.cpp
  study/exercise.cpp
  study/exercise_pgn.cpp
  study/idea.cpp
  study/packed_puzzle.cpp
  study/packing.cpp
  study/pawn_ending.cpp
  study/play_out.cpp
  study/set_exercise.cpp
  study/small_game.cpp
  study/soundness.cpp
  study/stars.cpp
  study/wrong_try.cpp
  explorer/book_band.cpp
  explorer/rating_book.cpp
  repertoire/coverage.cpp
  repertoire/departure.cpp
  repertoire/drill.cpp
  repertoire/repertoire.cpp
  repertoire/repertoire_pgn.cpp
  repertoire/saved_repertoire.cpp
  insights/baseline.cpp
  insights/findings.cpp
  insights/findings_text.cpp
  insights/game_groups.cpp
  insights/peer_comparison.cpp
  insights/player_report.cpp
  insights/rating_scale.cpp
  insights/significance.cpp
  insights/speed.cpp
  insights/topic.cpp
  messages/coaching.cpp
  messages/format.cpp
  messages/languages.cpp
  messages/narration.cpp
  messages/particles.cpp
  messages/plain_words.cpp
  messages/plurals.cpp
  messages/reason_words.cpp
  messages/wording.cpp
  report/annotation.cpp
  report/pgn_report.cpp
  report/report_json.cpp
  report/report_text.cpp
  report/report_words.cpp
  console/bench.cpp
  console/commands.cpp
  console/console.cpp
  console/start_arguments.cpp
)
set(locales ${PROJECT_SOURCE_DIR}/locales)
set(catalogue_writer ${PROJECT_SOURCE_DIR}/cmake/catalogues.cmake)
file(GLOB catalogues CONFIGURE_DEPENDS ${locales}/*/engine*.json)
add_custom_command(OUTPUT catalogues.cpp VERBATIM
  DEPENDS ${locales}/languages.json ${catalogues} ${catalogue_writer}
  COMMAND ${CMAKE_COMMAND} -DFROM=${locales} -DTO=catalogues.cpp -P ${catalogue_writer})

add_library(malpan_engine STATIC ${other_sources} catalogues.cpp)
set_target_properties(malpan_engine PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS other_sources)
  cmake_path(GET source PARENT_PATH folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
# g++ warns of a class with a member of a file's private type, if that file is included.
set_source_files_properties(search/searcher.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(malpan_engine SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/third_party/utfcpp)
target_link_libraries(malpan_engine PRIVATE malpan_movegen malpan_search malpan_human malpan_parsing)

set(engine_targets malpan_movegen malpan_search malpan_human malpan_parsing malpan_engine)
foreach(target IN LISTS engine_targets)
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Every x86-64 processor since 2008 counts bits in one instruction; compilers do not assume it.
  if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
endforeach()
if(EMSCRIPTEN)
  target_compile_options(malpan_search PRIVATE -msimd128)
endif()
if(MALPAN_SANITIZE)
  # Unoptimised, the tests that search would take minutes.
  target_compile_options(malpan_movegen PRIVATE -O1)
  target_compile_options(malpan_search PRIVATE -O1)
endif()

include(api/cpp/library.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

function(embed file source function)
  add_custom_command(OUTPUT ${source} DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${file} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFROM=${CMAKE_CURRENT_SOURCE_DIR}/${file} -DTO=${source}
      -DFUNCTION=${function} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  # So that a change to the program does not compile the weights again.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
embed(nnue/malpan.nnue network_file.cpp builtInNetworkFile)
embed(human/malpan.human human_model_file.cpp builtInHumanModelFile)
embed(coach/malpan.book book_file.cpp builtInBookFile)
embed(insights/baseline.tsv baseline_file.cpp builtInBaselineFile)

# Kept apart from the engine because iostream would add over 100 KB to the wasm.
add_library(malpan_cli STATIC EXCLUDE_FROM_ALL
  baseline_file.cpp
  book_file.cpp
  human_model_file.cpp
  network_file.cpp
  cli/arguments.cpp
  cli/built_in_network.cpp
  cli/line_reader.cpp
  cli/options.cpp
  cli/pgn_command.cpp
  cli/pgn_input.cpp
  cli/program.cpp
  cli/report_command.cpp
  cli/text_source.cpp
  cli/thread_pool.cpp
  cli/uci_arguments.cpp
  cli/uci_session.cpp
  cli/uci_settings.cpp
)
set_target_properties(malpan_cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(malpan_cli PUBLIC malpan_engine)
target_compile_definitions(malpan_cli PRIVATE MALPAN_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  include(api/wasm/module.cmake)
else()
  add_executable(malpan cli/decoding.cpp cli/descriptor_buffer.cpp cli/encoding_labels.cpp
    cli/main.cpp)
  find_package(Iconv REQUIRED)
  find_package(Threads REQUIRED)
  target_link_libraries(malpan_cli PUBLIC Threads::Threads)
  target_link_libraries(malpan PRIVATE malpan_cli Iconv::Iconv)
  include(${PROJECT_SOURCE_DIR}/cmake/uchardet.cmake)
  add_subdirectory(tools EXCLUDE_FROM_ALL)
endif()
