#pragma once

#include "search/search_stack.hpp"

namespace malpan {

/// What searches have added to the evaluation of positions with the same pawns, the same pieces of
/// one side, or the same last two moves.
class CorrectionHistory {
 public:
  /// In place: a temporary would not fit on wasm's stack.
  void clear() {
    for (Tables& tables : tables_.values) {
      for (auto& table : tables.values) table = {};
    }
  }

  Centipawns of(Side side, const SearchStack& stack, int ply) const {
    const Slots slots = slotsOf(stack, ply);
    int sum = 0;
    for (int i = 0; i < kTables; ++i) sum += tables_[side][i][slots[i]].value();
    return sum / 390;
  }

  void update(Side side, const SearchStack& stack, int ply, Centipawns error, int depth) {
    constexpr int kLargest = HistoryEntry::kLimit / 4;
    const int bonus = std::clamp(4 * error * depth, -kLargest, kLargest);
    const Slots slots = slotsOf(stack, ply);
    for (int i = 0; i < kTables; ++i) tables_[side][i][slots[i]].add(bonus);
  }

 private:
  static constexpr int kTables = 4;
  static constexpr int kSlots = 16'384;
  using Tables = IntArray<IntArray<HistoryEntry, kSlots>, kTables>;
  using Slots = IntArray<int, kTables>;

  static Slots slotsOf(const SearchStack& stack, int ply) {
    const Zobrist& zobrist = stack[ply].zobrist;
    const auto slotOf = [](Key key) { return static_cast<int>(key % kSlots); };
    return {{slotOf(zobrist.pawns()), slotOf(zobrist.pieces(Side::White)),
             slotOf(zobrist.pieces(Side::Black)),
             (stack[ply].pieceTo.index() + 1103 * stack[ply - 1].pieceTo.index()) % kSlots}};
  }

  BySide<Tables> tables_;
};

}  // namespace malpan
