#pragma once

#include <optional>

namespace malpan {

/// What a position is worth to the side to move. Within a search it is in the evaluation's own
/// units, and in a report in Stockfish's. Mates lie at both ends, the nearest outermost.
using Centipawns = int;

inline constexpr int kMaxPly = 128;

inline constexpr Centipawns kDraw = 0;
inline constexpr Centipawns kLargestEvaluation = 20'000;
inline constexpr Centipawns kMate = 32'000;
inline constexpr Centipawns kInfinity = kMate + 1;

/// In King Capture, the capture of the king is the mate.
constexpr Centipawns mateAt(int ply) { return kMate - ply; }
constexpr Centipawns matedAt(int ply) { return ply - kMate; }

constexpr bool isWin(Centipawns value) { return value > kMate - 1000; }
constexpr bool isLoss(Centipawns value) { return isWin(-value); }
constexpr bool isDecisive(Centipawns value) { return isWin(value) || isLoss(value); }

/// Moves until mate, as UCI counts them: negative if the side to move is mated, 0 if it has been.
constexpr std::optional<int> movesToMate(Centipawns value) {
  if (!isDecisive(value)) return std::nullopt;
  return value > 0 ? (kMate - value + 1) / 2 : -(kMate + value) / 2;
}

/// The inverse of `movesToMate`.
constexpr Centipawns mateInMoves(int moves) {
  return moves > 0 ? mateAt(2 * moves - 1) : matedAt(-2 * moves);
}

}  // namespace malpan
