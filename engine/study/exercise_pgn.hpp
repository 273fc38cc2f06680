#pragma once

#include <optional>
#include <string>

#include "pgn/pgn_game.hpp"
#include "study/exercise.hpp"

// An exercise as a game of a PGN file, or a line of an EPD file.
// docs/dev/formats.md has the conventions.
namespace malpan {

struct WrittenExercise {
  /// If the file gives neither a solution nor a goal, it has only its position.
  Exercise exercise;
  std::string prompt{};
};

Result<WrittenExercise> exerciseOfGame(const PgnGame& game);

PgnGame gameOfExercise(const WrittenExercise& written);

}  // namespace malpan
