#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/int_array.hpp"
#include "search/centipawns.hpp"
#include "search/keys.hpp"

namespace malpan {

/// A running record that is pulled back the harder the nearer it comes to its limit.
class Merit {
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
class Arrival {
 public:
  static constexpr int kCount = 2 * 6 * kSquareCount + 1;

  /// A pass, or a move from before the search.
  Arrival() = default;
  Arrival(const Position& position, Move move)
      : index_(1 + move.to().index() +
               kSquareCount * (2 * static_cast<int>(position.board().kindAt(move.from())) +
                               static_cast<int>(position.sideToMove()))) {}

  int index() const { return index_; }

 private:
  int index_ = 0;
};

/// The two moves that led to a position.
struct Lead {
  Arrival theirs;
  Arrival ours;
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

  int ofQuiet(const Position& position, const Lead& lead, Move move) const {
    const int arrival = Arrival(position, move).index();
    return quiet_[position.sideToMove()][pathOf(move)].value() +
           continuation_[lead.theirs.index()][arrival].value() +
           continuation_[lead.ours.index()][arrival].value();
  }

  void rewardQuiet(const Position& position, const Lead& lead, Move move, int bonus) {
    rewardPath(position.sideToMove(), move, bonus);
    rewardSequel(lead, Arrival(position, move), bonus);
  }

  void rewardPath(Side side, Move move, int bonus) { quiet_[side][pathOf(move)].add(bonus); }

  void rewardSequel(const Lead& lead, Arrival arrival, int bonus) {
    continuation_[lead.theirs.index()][arrival.index()].add(bonus);
    continuation_[lead.ours.index()][arrival.index()].add(bonus);
  }

  int ofNoisy(const Position& position, Move move) const {
    return noisy_[Arrival(position, move).index()][position.board().kindAt(move.to())].value();
  }

  void rewardNoisy(const Position& position, Move move, int bonus) {
    noisy_[Arrival(position, move).index()][position.board().kindAt(move.to())].add(bonus);
  }

  /// What searches have added to the evaluation of positions with the same pawns or pieces.
  Centipawns correction(Side side, const Keys& keys) const {
    const Corrections& tables = corrections_[side];
    return (3 * tables[0][slotOf(keys.pawns())].value() +
            2 * tables[1][slotOf(keys.pieces(Side::White))].value() +
            2 * tables[2][slotOf(keys.pieces(Side::Black))].value()) /
           640;
  }

  void learnCorrection(Side side, const Keys& keys, Centipawns error, int depth) {
    const int bonus = std::clamp(2 * error * depth, -Merit::kLimit / 4, Merit::kLimit / 4);
    Corrections& tables = corrections_[side];
    tables[0][slotOf(keys.pawns())].add(bonus);
    tables[1][slotOf(keys.pieces(Side::White))].add(bonus);
    tables[2][slotOf(keys.pieces(Side::Black))].add(bonus);
  }

 private:
  static constexpr int kCorrectionSlots = 16'384;
  using Corrections = IntArray<IntArray<Merit, kCorrectionSlots>, 3>;

  static int pathOf(Move move) { return move.from().index() * kSquareCount + move.to().index(); }
  static int slotOf(Key key) { return static_cast<int>(key % kCorrectionSlots); }

  BySide<IntArray<Merit, kSquareCount * kSquareCount>> quiet_;
  /// By what is taken. An empty square reads as a pawn.
  IntArray<ByKind<Merit>, Arrival::kCount> noisy_;
  IntArray<IntArray<Merit, Arrival::kCount>, Arrival::kCount> continuation_;
  BySide<Corrections> corrections_;
};

}  // namespace malpan
