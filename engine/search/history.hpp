#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/int_array.hpp"
#include "rules/position.hpp"

namespace malpan {

/// A history score with gravity: a bonus counts for less the nearer the score is to its limit.
class HistoryEntry {
 public:
  static constexpr int kLimit = 16'384;

  int value() const { return value_; }
  void add(int bonus) {
    value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / kLimit);
  }

 private:
  std::int16_t value_ = 0;
};

/// A piece and the square that it goes to, which is how a move is known in another position.
class PieceTo {
 public:
  static constexpr int kCount = 2 * 6 * kSquareCount + 1;

  /// A null move, or a move from before the search.
  PieceTo() = default;
  PieceTo(const Position& position, Move move)
      : index_(1 + move.to().index() +
               kSquareCount * (2 * static_cast<int>(position.board().kindAt(move.from())) +
                               static_cast<int>(position.sideToMove()))) {}

  int index() const { return index_; }

 private:
  int index_ = 0;
};

/// What the histories know a position by.
struct HistoryKeys {
  /// The moves one, two and four plies back.
  PieceTo theirs{};
  PieceTo ours{};
  PieceTo oursBefore{};
  Bitboard threats{};
};

/// Which moves have been causing cutoffs.
class History {
 public:
  /// In place: a temporary would not fit on wasm's stack.
  void clear() {
    for (auto& table : butterfly_.values) table = {};
    noisy_ = {};
    for (auto& row : continuation_.values) row = {};
  }

  int ofQuiet(const Position& position, const HistoryKeys& keys, Move move) const {
    const int pieceTo = PieceTo(position, move).index();
    return butterfly_[position.sideToMove()][butterflyIndex(keys.threats, move)].value() * 9 / 8 +
           continuation_[keys.theirs.index()][pieceTo].value() +
           continuation_[keys.ours.index()][pieceTo].value() +
           continuation_[keys.oursBefore.index()][pieceTo].value() * 3 / 8;
  }

  void updateQuiet(const Position& position, const HistoryKeys& keys, Move move, int bonus) {
    updateButterfly(position.sideToMove(), keys.threats, move, bonus);
    updateContinuation(keys, PieceTo(position, move), bonus);
  }

  void updateButterfly(Side side, Bitboard threats, Move move, int bonus) {
    butterfly_[side][butterflyIndex(threats, move)].add(bonus);
  }

  void updateContinuation(const HistoryKeys& keys, PieceTo pieceTo, int bonus) {
    continuation_[keys.theirs.index()][pieceTo.index()].add(bonus);
    continuation_[keys.ours.index()][pieceTo.index()].add(bonus);
    continuation_[keys.oursBefore.index()][pieceTo.index()].add(bonus / 2);
  }

  int ofNoisy(const Position& position, Move move) const {
    return noisy_[PieceTo(position, move).index()][position.board().kindAt(move.to())].value();
  }

  void updateNoisy(const Position& position, Move move, int bonus) {
    noisy_[PieceTo(position, move).index()][position.board().kindAt(move.to())].add(bonus);
  }

 private:
  /// A move out of danger, or into it, is another move.
  static int butterflyIndex(Bitboard threats, Move move) {
    const int danger = 2 * static_cast<int>(threats.contains(move.from())) +
                       static_cast<int>(threats.contains(move.to()));
    return (move.from().index() * kSquareCount + move.to().index()) * 4 + danger;
  }

  BySide<IntArray<HistoryEntry, 4 * kSquareCount * kSquareCount>> butterfly_;
  /// By what is taken. An empty square reads as a pawn.
  IntArray<ByKind<HistoryEntry>, PieceTo::kCount> noisy_;
  IntArray<IntArray<HistoryEntry, PieceTo::kCount>, PieceTo::kCount> continuation_;
};

}  // namespace malpan
