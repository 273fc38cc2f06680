#include "tactics/motifs.hpp"

namespace malpan::motif {

std::optional<Tactic> doubleCheck(const Combination& line, std::size_t ply) {
  const Board& board = line.board(ply + 1);
  const Bitboard checkers = board.kingAttackers(line.them());
  if (!checkers.several()) return std::nullopt;
  const Square moved = line.moved(ply).square;
  const Square first = checkers.contains(moved) ? moved : checkers.first();
  return Tactic{Motif::DoubleCheck, ply + 1, board.placedAt(first),
                board.placedAt(board.of(line.them(), PieceKind::King).first()),
                board.placedAt((checkers - first).first())};
}

}  // namespace malpan::motif
