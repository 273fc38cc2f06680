#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace malpan {

inline constexpr int kFiftyMovesInPlies = 100;

enum class EndReason : std::uint8_t {
  KingCaptured,
  Checkmate,
  Stalemate,
  InsufficientMaterial,
  DeadPosition,
  ThreefoldRepetition,
  FivefoldRepetition,
  FiftyMoves,
  SeventyFiveMoves,
  Resignation,
  Agreement,
  Timeout,
  /// Stopped with `end` and decided on score.
  Ended,
};

struct Outcome {
  /// Nobody for a draw.
  std::optional<Side> winner;
  EndReason reason;

  bool operator==(const Outcome&) const = default;
};

/// Whether a move brought it about, and not a player's word or a clock.
bool isDecidedOnBoard(EndReason reason);

/// A captured king, checkmate or stalemate.
std::optional<Outcome> outcomeWithoutMoves(const Position& position);

/// The ending that needs no claim, if `position` has now stood `occurrences` times. It leaves out
/// the dead position that takes a search to see.
std::optional<Outcome> automaticOutcome(const Position& position, int occurrences);

std::vector<EndReason> drawClaims(const Position& position, int occurrences);

/// Whether `side`'s material could win by any legal sequence, however helpful the opponent.
bool hasWinningMaterial(const Position& position, Side side);

/// A loss, unless it is proved that the other side could not have won.
Outcome flagFallOutcome(const Position& position, Side flagged);

}  // namespace malpan
