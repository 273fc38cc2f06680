#include "rules/move_list.hpp"

#include "rules/move_generator.hpp"

namespace malpan {
namespace {

struct MoveWriter {
  Move* next;
  Bitboard movers;

  void pieceMoves(Square from, Bitboard targets) {
    for (const Square to : targets) *next++ = Move(from, to);
  }
  void pawnMoves(Bitboard targets, int offset) {
    for (const Square to : targets) *next++ = Move(to.shifted(-offset), to);
  }
  void promotions(Bitboard targets, int offset) {
    for (const Square to : targets) {
      for (const PieceKind kind : kPromotionKinds) {
        *next++ = Move::promoting(to.shifted(-offset), to, kind);
      }
    }
  }
  void specialMove(Move move) { *next++ = move; }
};

struct MoveCounter {
  int total = 0;

  void pieceMoves(Square /*from*/, Bitboard targets) { total += targets.count(); }
  void pawnMoves(Bitboard targets, int /*offset*/) { total += targets.count(); }
  void promotions(Bitboard targets, int /*offset*/) {
    total += targets.count() * static_cast<int>(kPromotionKinds.size());
  }
  void specialMove(Move /*move*/) { ++total; }
};

}  // namespace

MoveList::MoveList(const Position& position) : MoveList(position, kAllSquares) {}

MoveList::MoveList(const Position& position, Bitboard movers) {
  MoveWriter writer{moves_.data(), movers};
  generateMoves(position, writer);
  size_ = static_cast<std::size_t>(writer.next - moves_.data());
}

int countMoves(const Position& position) {
  MoveCounter counter;
  generateMoves(position, counter);
  return counter.total;
}

}  // namespace malpan
