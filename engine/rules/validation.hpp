#pragma once

#include <vector>

#include "rules/position.hpp"
#include "rules/setup.hpp"

namespace malpan {

struct ValidSetup {
  Position position;
  /// Castling rights and en-passant squares that were dropped because they cannot be real.
  std::vector<Error> warnings;
};

/// Refuses with `InvalidPosition` and every fault that it finds.
Result<ValidSetup> validate(const Setup& setup, RuleSet rules);

/// For a position that someone sets up now: it also refuses a check that no move could give.
Result<ValidSetup> validateNew(const Setup& setup, RuleSet rules);

/// A lesson's board, where either king may be missing, and nobody castles or takes en passant at
/// the start. Such a position is only for moving pieces: it must not be searched.
Result<Position> validateLesson(const Setup& setup);

Position startingPosition(RuleSet rules);

}  // namespace malpan
