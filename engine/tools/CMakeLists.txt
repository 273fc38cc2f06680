set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_library(malpan_match STATIC
  match/contest.cpp
  match/flags.cpp
  match/match.cpp
  match/openings.cpp
  match/plan.cpp
  match/process.cpp
  match/statistics.cpp
  match/uci_engine.cpp
)
target_link_libraries(malpan_match PUBLIC malpan_cli)
add_executable(match match/main.cpp)
target_link_libraries(match PRIVATE malpan_match)

add_library(malpan_training STATIC
  training/backpropagation.cpp
  training/calibration.cpp
  training/data_set.cpp
  training/labelling.cpp
  training/model.cpp
  training/pgn_file.cpp
  training/quantising.cpp
  training/quick_player.cpp
  training/sample.cpp
  training/self_play.cpp
  training/shards.cpp
  training/snapshot.cpp
  training/starts.cpp
  training/trainer.cpp
  training/training.cpp
)
target_link_libraries(malpan_training PUBLIC malpan_match)
# It runs where it is built. Fused multiplication would make the network depend on the processor.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native MALPAN_HAS_MARCH_NATIVE)
set(training_options
  -ffp-contract=off -fno-math-errno $<$<BOOL:${MALPAN_HAS_MARCH_NATIVE}>:-march=native>)
target_compile_options(malpan_training PRIVATE ${training_options})
foreach(tool fit_scale fit_weights label_positions train_network quantise_network)
  add_executable(${tool} training/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE malpan_training)
endforeach()

add_library(malpan_human_training STATIC
  human/examples.cpp
  human/figures.cpp
  human/human_training.cpp
  human/judge.cpp
  human/policy_pass.cpp
  human/policy_trainer.cpp
  human/rated_games.cpp
)
target_link_libraries(malpan_human_training PUBLIC malpan_training)
target_compile_options(malpan_human_training PRIVATE ${training_options})
foreach(tool measure_human_model train_human_model)
  add_executable(${tool} human/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE malpan_human_training)
endforeach()

add_executable(make_baseline
  baseline/baseline_fit.cpp
  baseline/baseline_trials.cpp
  baseline/make_baseline.cpp
  baseline/peer_sample.cpp
)
target_link_libraries(make_baseline PRIVATE malpan_training)

add_executable(make_rating_book make_rating_book.cpp training/pgn_file.cpp)
target_link_libraries(make_rating_book PRIVATE malpan_engine)

foreach(tool find_multipliers format_messages)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE malpan_engine)
endforeach()
