#pragma once

#include <new>
#include <span>
#include <vector>

#include "base/int_array.hpp"
#include "rules/outcome.hpp"
#include "search/history.hpp"
#include "search/see.hpp"
#include "search/threats.hpp"
#include "search/zobrist.hpp"

namespace malpan {

/// What the search keeps for one ply.
struct StackEntry {
  Zobrist zobrist;
  /// The move that led here; `kNoMove` after a null move.
  Move previous = kNoMove;
  PieceTo pieceTo;
  bool previousWasQuiet = false;
  /// The material that it took.
  Centipawns previousGain = 0;
  /// The plies that were taken off its search.
  int previousReduction = 0;
  /// How many plies back a repetition could lie.
  int reversiblePlies = 0;
  /// Nothing when in check.
  std::optional<Centipawns> staticEval;
  /// Known once its moves are searched.
  Threats threats;
  Move killer = kNoMove;
  /// How many positions at this ply have been cut off, since the one two plies up was entered.
  int cutoffs = 0;
};

/// The positions from the game's last irreversible move, through the root at ply 0, to the one
/// being searched. Also the principal variation from each.
class SearchStack {
 public:
  /// Plays the game's moves, and returns the root.
  const Position& begin(const Position& start, std::span<const Move> moves);

  StackEntry& operator[](int ply) { return entries_[ply + kBeforeRoot]; }
  const StackEntry& operator[](int ply) const { return entries_[ply + kBeforeRoot]; }

  /// Fills the entry of `ply + 1`, and returns its position. `kNoMove` is the null move.
  const Position& advance(int ply, const Position& position, Move move) {
    // Made in its place, since a copy is a call to `memcpy` in wasm.
    const Position& next = *new (placeOf(ply + 1)) Position(
        move == kNoMove ? position.afterNullMove() : position.after(move));
    const StackEntry& entry = (*this)[ply];
    StackEntry& child = (*this)[ply + 1];
    child.zobrist = entry.zobrist.after(position, move, next);
    child.previous = move;
    child.pieceTo = move == kNoMove ? PieceTo() : PieceTo(position, move);
    child.previousWasQuiet = move != kNoMove && !isNoisy(position, move);
    child.previousGain =
        move == kNoMove || child.previousWasQuiet ? 0 : immediateGain(position, move);
    child.previousReduction = 0;
    child.reversiblePlies =
        move == kNoMove ? 0 : std::min(entry.reversiblePlies + 1, next.halfmoveClock());
    return next;
  }

  HistoryKeys historyKeysAt(int ply) const {
    const StackEntry& entry = (*this)[ply];
    return {.theirs = entry.pieceTo,
            .ours = (*this)[ply - 1].pieceTo,
            .oursBefore = (*this)[ply - 3].pieceTo,
            .threats = entry.threats.all};
  }

  /// A position met again inside the search can be met a third time, so it counts at once. One from
  /// the game must have stood twice already.
  bool isRepetition(int ply) const;

  void clearPv(int ply) { pvs_[ply].length = 0; }
  /// Makes the PV from `ply` its move, followed by the PV from the next ply.
  void updatePv(int ply, Move move);
  std::span<const Move> pv(int ply) const {
    return std::span(pvs_[ply].moves.values).first(static_cast<std::size_t>(pvs_[ply].length));
  }

 private:
  /// Past this many reversible plies, every position is a draw anyway.
  static constexpr int kBeforeRoot = kFiftyMovesInPlies;

  struct Pv {
    IntArray<Move, kMaxPly> moves;
    int length = 0;
  };

  static constexpr int kEntries = kBeforeRoot + kMaxPly + 3;

  Position* placeOf(int ply) { return positions_.data() + kBeforeRoot + ply; }

  IntArray<StackEntry, kEntries> entries_;
  /// Here and not on the call stack, so that they outlast a search that is suspended.
  std::vector<Position> positions_;
  IntArray<Pv, kMaxPly + 1> pvs_;
};

}  // namespace malpan
