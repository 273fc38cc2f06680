#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/position.hpp"
#include "search/level.hpp"

// What a search is asked, and what it answers.
namespace malpan {

using Milliseconds = std::chrono::milliseconds;

inline constexpr int kMaxDepth = 100;
inline constexpr int kMaxLines = 256;

inline std::uint64_t nodesPerSecond(std::uint64_t nodes, Milliseconds time) {
  return nodes * 1000 / static_cast<std::uint64_t>(std::max(time, Milliseconds(1)).count());
}

/// The clock of the side to move.
struct Clock {
  Milliseconds remaining{};
  Milliseconds increment{};
  /// Until more time is added, if it ever is.
  std::optional<int> movesToGo{};
};

/// The search ends at whichever comes first.
struct Limits {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<Milliseconds> moveTime{};
  std::optional<Clock> clock{};
  /// A mate in at most this many moves.
  std::optional<int> mate{};
};

struct SearchRequest {
  Position start;
  /// Legal moves from `start` to the position to search. They tell it what would be a repetition.
  std::vector<Move> moves{};
  Limits limits{};
  /// Full strength if left out.
  std::optional<Level> level{};
  std::uint64_t seed = 0;
  /// How many of the best moves get an exact value and a line.
  int lines = 1;
  /// If there are any, only these are considered.
  std::vector<Move> candidates{};
  /// Whether to go on from where the last search stopped, if it asked the same.
  bool resumes = false;
  /// Off only for fitting the scale that does it.
  bool normalises = true;

  Position root() const {
    Position position = start;
    for (const Move move : moves) position = position.after(move);
    return position;
  }
};

struct PvLine {
  /// In a report, +1.00 is what Stockfish means by it.
  Centipawns value = 0;
  std::vector<Move> moves{};
};

struct SearchReport {
  /// Best first, and never empty. With no move to make there is one, which has no moves.
  std::vector<PvLine> lines{};
  int depth = 0;
  int selDepth = 0;
  std::uint64_t nodes = 0;
  Milliseconds time{};
  /// In thousandths.
  int hashfull = 0;

  std::optional<Move> bestMove() const {
    const std::vector<Move>& moves = lines.front().moves;
    return moves.empty() ? std::nullopt : std::optional(moves.front());
  }
};

/// The first two return whether to go on. A search that is stopped answers with the best move so
/// far.
struct SearchListener {
  std::function<bool(const SearchReport&)> onDepth{};
  /// Called about every thousand nodes, with the count so far.
  std::function<bool(std::uint64_t)> onProgress{};
  /// While this holds, the time is the opponent's, and no limit on it is kept.
  std::function<bool()> isPondering{};
};

}  // namespace malpan
