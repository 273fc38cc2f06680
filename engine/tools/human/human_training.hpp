#pragma once

#include <ostream>
#include <span>
#include <string>

#include "base/expected.hpp"

namespace malpan {

inline constexpr const char* kHumanTrainingUsage =
    R"(Usage: train_human_model --games FILE --cache FOLDER --model FILE [OPTIONS]

Fits the model of human play to the rated games of PGN files, but for the one in
twenty that is held out. Its work is kept in FOLDER, about 12 KB a game, so a run
can be stopped and resumed.

  --games FILE  May be repeated
  --epochs N    Passes over the games (3)
  --rate N      The first rate of learning, in millionths. It falls to nothing (3000)
  --decay N     The weight decay of a step at that rate, in millionths (300)
  --shard N     How many games are shuffled together (4000)
  --seed N      (1))";

TextResult<Done> trainHumanModel(std::span<const std::string> arguments, std::ostream& log);

}  // namespace malpan
