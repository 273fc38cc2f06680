#include "tactics/motifs.hpp"

namespace malpan::motif {

/// A piece steps off a line. The one behind it gives check, or takes on the next move.
std::optional<Tactic> discoveredAttack(const Combination& line, std::size_t ply) {
  const Board& board = line.board(ply + 1);
  if (line.move(ply).isCastling()) return std::nullopt;
  for (const Square from : board.of(line.us()) - line.move(ply).to()) {
    const Bitboard uncovered =
        (attacksFrom(board, from) - attacksFrom(line.board(ply), from)) & board.of(line.them());
    if (uncovered.none()) continue;
    const PlacedPiece target = board.placedAt(uncovered.first());
    const bool checks = target.piece.kind() == PieceKind::King;
    if (checks && board.kingAttackers(line.them()).several()) continue;
    const bool matters = worthOf(target) > 1 || line.size() <= 4;
    // The uncovered piece may also keep the other side busy while the moved one raids.
    const bool raids = isEnPrise(board, target.square) && worthOf(target) > 3 && line.takes(ply) &&
                       line.size() <= ply + 2;
    if (checks || raids || (matters && line.followUp(ply, from, uncovered))) {
      return Tactic{Motif::DiscoveredAttack, ply + 1, board.placedAt(from), target};
    }
  }
  return std::nullopt;
}

}  // namespace malpan::motif
