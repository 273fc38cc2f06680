#include "search/path.hpp"

namespace malpan {

Position Path::begin(const Position& start, std::span<const Move> moves) {
  frames_ = {};
  Position position = start;
  while (moves.size() > kBeforeRoot) {
    position = position.after(moves.front());
    moves = moves.subspan(1);
  }
  int ply = -static_cast<int>(moves.size());
  (*this)[ply].keys = Keys(position);
  for (const Move move : moves) position = advance(ply++, position, move);
  return position;
}

bool Path::isRepetition(int ply) const {
  const Frame& frame = (*this)[ply];
  bool seen = false;
  for (int back = 4; back <= frame.reversiblePlies; back += 2) {
    if ((*this)[ply - back].keys.whole() != frame.keys.whole()) continue;
    if (back < ply || seen) return true;
    seen = true;
  }
  return false;
}

void Path::extendLine(int ply, Move move) {
  BestLine& best = lines_[ply];
  best.length = 0;
  best.moves[best.length++] = move;
  for (const Move later : line(ply + 1)) best.moves[best.length++] = later;
}

}  // namespace malpan
