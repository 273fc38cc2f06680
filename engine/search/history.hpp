#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/int_array.hpp"
#include "search/centipawns.hpp"
#include "search/zobrist.hpp"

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

/// The two moves that led to a position, which index the continuation history.
struct Continuation {
  PieceTo theirs;
  PieceTo ours;
};

/// Which moves have been causing cutoffs, and how far off the evaluation has been.
class History {
 public:
  /// In place: a temporary would not fit on wasm's stack.
  void clear() {
    quiet_ = {};
    noisy_ = {};
    for (auto& row : continuation_.values) row = {};
    for (auto& tables : corrections_.values) {
      for (auto& table : tables.values) table = {};
    }
  }

  int ofQuiet(const Position& position, const Continuation& continuation, Move move) const {
    const int pieceTo = PieceTo(position, move).index();
    return quiet_[position.sideToMove()][fromTo(move)].value() +
           continuation_[continuation.theirs.index()][pieceTo].value() +
           continuation_[continuation.ours.index()][pieceTo].value();
  }

  void updateQuiet(const Position& position, const Continuation& continuation, Move move,
                   int bonus) {
    updateButterfly(position.sideToMove(), move, bonus);
    updateContinuation(continuation, PieceTo(position, move), bonus);
  }

  void updateButterfly(Side side, Move move, int bonus) { quiet_[side][fromTo(move)].add(bonus); }

  void updateContinuation(const Continuation& continuation, PieceTo pieceTo, int bonus) {
    continuation_[continuation.theirs.index()][pieceTo.index()].add(bonus);
    continuation_[continuation.ours.index()][pieceTo.index()].add(bonus);
  }

  int ofNoisy(const Position& position, Move move) const {
    return noisy_[PieceTo(position, move).index()][position.board().kindAt(move.to())].value();
  }

  void updateNoisy(const Position& position, Move move, int bonus) {
    noisy_[PieceTo(position, move).index()][position.board().kindAt(move.to())].add(bonus);
  }

  /// What searches have added to the evaluation of positions with the same pawns or pieces.
  Centipawns correction(Side side, const Zobrist& zobrist) const {
    const Corrections& tables = corrections_[side];
    return (3 * tables[0][slotOf(zobrist.pawns())].value() +
            2 * tables[1][slotOf(zobrist.pieces(Side::White))].value() +
            2 * tables[2][slotOf(zobrist.pieces(Side::Black))].value()) /
           640;
  }

  void updateCorrection(Side side, const Zobrist& zobrist, Centipawns error, int depth) {
    const int bonus =
        std::clamp(2 * error * depth, -HistoryEntry::kLimit / 4, HistoryEntry::kLimit / 4);
    Corrections& tables = corrections_[side];
    tables[0][slotOf(zobrist.pawns())].add(bonus);
    tables[1][slotOf(zobrist.pieces(Side::White))].add(bonus);
    tables[2][slotOf(zobrist.pieces(Side::Black))].add(bonus);
  }

 private:
  static constexpr int kCorrectionSlots = 16'384;
  using Corrections = IntArray<IntArray<HistoryEntry, kCorrectionSlots>, 3>;

  static int fromTo(Move move) { return move.from().index() * kSquareCount + move.to().index(); }
  static int slotOf(Key key) { return static_cast<int>(key % kCorrectionSlots); }

  BySide<IntArray<HistoryEntry, kSquareCount * kSquareCount>> quiet_;
  /// By what is taken. An empty square reads as a pawn.
  IntArray<ByKind<HistoryEntry>, PieceTo::kCount> noisy_;
  IntArray<IntArray<HistoryEntry, PieceTo::kCount>, PieceTo::kCount> continuation_;
  BySide<Corrections> corrections_;
};

}  // namespace malpan
