#include "search/search_stack.hpp"

namespace malpan {

const Position& SearchStack::begin(const Position& start, std::span<const Move> moves) {
  entries_ = {};
  Position position = start;
  while (moves.size() > kBeforeRoot) {
    position = position.after(moves.front());
    moves = moves.subspan(1);
  }
  int ply = -static_cast<int>(moves.size());
  (*this)[ply].zobrist = Zobrist(position);
  positions_.assign(kEntries, position);
  for (const Move move : moves) {
    advance(ply, *placeOf(ply), move);
    ++ply;
  }
  return *placeOf(0);
}

bool SearchStack::isRepetition(int ply) const {
  const StackEntry& entry = (*this)[ply];
  bool seen = false;
  for (int back = 4; back <= entry.reversiblePlies; back += 2) {
    if ((*this)[ply - back].zobrist.key() != entry.zobrist.key()) continue;
    if (back < ply || seen) return true;
    seen = true;
  }
  return false;
}

void SearchStack::updatePv(int ply, Move move) {
  Pv& best = pvs_[ply];
  best.length = 0;
  best.moves[best.length++] = move;
  for (const Move later : pv(ply + 1)) best.moves[best.length++] = later;
}

}  // namespace malpan
