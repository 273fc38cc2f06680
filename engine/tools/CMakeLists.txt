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
target_compile_options(malpan_training PRIVATE
  -ffp-contract=off -fno-math-errno $<$<BOOL:${MALPAN_HAS_MARCH_NATIVE}>:-march=native>)
foreach(tool fit_scale fit_weights label_positions train_network quantise_network)
  add_executable(${tool} training/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE malpan_training)
endforeach()

foreach(tool find_multipliers format_messages)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE malpan_engine)
endforeach()
