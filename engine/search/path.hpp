#pragma once

#include <span>

#include "base/int_array.hpp"
#include "rules/outcome.hpp"
#include "search/exchange.hpp"
#include "search/history.hpp"
#include "search/keys.hpp"

namespace malpan {

/// What the search keeps for one position on its path.
struct Frame {
  Keys keys;
  /// The move that led here; `kNoMove` after a pass.
  Move previous = kNoMove;
  Arrival arrival;
  bool previousWasQuiet = false;
  /// How many plies back a repetition could lie.
  int reversiblePlies = 0;
  /// Nothing when in check.
  std::optional<Centipawns> evaluation;
  Move killer = kNoMove;
  /// How many positions at this ply have been cut off, since the one two plies up was entered.
  int cutoffs = 0;
};

/// The positions from the game's last irreversible move, through the root at ply 0, to the one
/// being searched. Also the best line found from each.
class Path {
 public:
  /// Plays the game's moves, and returns the root.
  Position begin(const Position& start, std::span<const Move> moves);

  Frame& operator[](int ply) { return frames_[ply + kBeforeRoot]; }
  const Frame& operator[](int ply) const { return frames_[ply + kBeforeRoot]; }

  /// Makes the frame of `ply + 1`, and returns its position. `kNoMove` passes.
  Position advance(int ply, const Position& position, Move move) {
    const Position next = move == kNoMove ? position.afterPass() : position.after(move);
    const Frame& frame = (*this)[ply];
    Frame& child = (*this)[ply + 1];
    child.keys = frame.keys.after(position, move, next);
    child.previous = move;
    child.arrival = move == kNoMove ? Arrival() : Arrival(position, move);
    child.previousWasQuiet = move != kNoMove && !isNoisy(position, move);
    child.reversiblePlies =
        move == kNoMove ? 0 : std::min(frame.reversiblePlies + 1, next.halfmoveClock());
    return next;
  }

  Lead leadTo(int ply) const {
    return {.theirs = (*this)[ply].arrival, .ours = (*this)[ply - 1].arrival};
  }

  /// A position met again inside the search can be met a third time, so it counts at once. One from
  /// the game must have stood twice already.
  bool isRepetition(int ply) const;

  void clearLine(int ply) { lines_[ply].length = 0; }
  /// Makes the line from `ply` its move, followed by the line from the next ply.
  void extendLine(int ply, Move move);
  std::span<const Move> line(int ply) const {
    return std::span(lines_[ply].moves.values).first(static_cast<std::size_t>(lines_[ply].length));
  }

 private:
  /// Past this many reversible plies, every position is a draw anyway.
  static constexpr int kBeforeRoot = kFiftyMovesInPlies;

  struct BestLine {
    IntArray<Move, kMaxPly> moves;
    int length = 0;
  };

  IntArray<Frame, kBeforeRoot + kMaxPly + 3> frames_;
  IntArray<BestLine, kMaxPly + 1> lines_;
};

}  // namespace malpan
