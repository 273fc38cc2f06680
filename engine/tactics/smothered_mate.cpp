#include "tactics/motifs.hpp"

namespace malpan::motif {

/// A knight mates a king that its own pieces surround.
std::optional<Tactic> smotheredMate(const Combination& line) {
  const Board& board = line.board(line.size());
  const Bitboard knights = board.kingAttackers(line.them()) & board.of(PieceKind::Knight);
  if (!line.mates() || knights.none()) return std::nullopt;
  const Square king = board.of(line.them(), PieceKind::King).first();
  if ((kingAttacks(king) - board.of(line.them())).any()) return std::nullopt;
  return Tactic{Motif::SmotheredMate, line.size(), board.placedAt(knights.first()),
                board.placedAt(king)};
}

}  // namespace malpan::motif
