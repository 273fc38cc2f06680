#pragma once

#include <ostream>
#include <span>
#include <string>

#include "tools/training/trainer.hpp"

namespace malpan {

inline constexpr const char* kTrainingUsage =
    R"(Usage: train_network --data FOLDER --positions N --model FILE [OPTIONS]

Fits a model to the first N positions in FOLDER. It is saved to FILE after every
epoch, so a run can be stopped and resumed. It takes 26 bytes of memory a position.

  --neurons N  For each side: a multiple of 64, up to 512 (256)
  --narrow N   How many of them hear the narrow inputs (128)
  --epochs N   Passes over the positions (6)
  --from FILE  Begin with another model's weights
  --rate N     The first rate of learning, in millionths. It falls to nothing (5000)
  --decays N   The weight decay of the whole run, at that first rate (20)
  --seed N     (1))";

TextResult<Done> trainNetwork(std::span<const std::string> arguments, std::ostream& log);

/// What `trainNetwork` keeps in its file.
struct Checkpoint {
  std::string recipe;
  Trainer trainer;
};

TextResult<Checkpoint> readCheckpoint(const std::string& file);

}  // namespace malpan
