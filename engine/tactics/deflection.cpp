#include "tactics/motifs.hpp"

namespace malpan::motif {

/// A check or a bait draws a defender away, and the next move uses the square that it guarded.
std::optional<Tactic> deflection(const Combination& line, std::size_t ply) {
  const std::size_t blow = ply + 2;
  if (blow >= line.size() || line.move(ply + 1).isCastling()) return std::nullopt;
  const bool isBait = line.isRecaptured(ply) &&
                      (!line.takes(ply) || worthOf(line.victim(ply)) < worthOf(line.mover(ply)));
  if (!isBait && (!line.checks(ply) || line.isRecaptured(ply))) return std::nullopt;

  const PlacedPiece defender = line.mover(ply + 1);
  const Square square = line.move(blow).to();
  const Square arrival = line.move(ply + 1).to();
  // A rook behind a pawn guards the square that it would promote on.
  Board opened = line.board(ply + 1);
  if (line.move(blow).promotion()) opened.clear(line.move(blow).from());
  if (square == arrival || square == line.move(ply).to() ||
      !attacksFrom(opened, defender.square).contains(square) ||
      attacksFrom(line.board(blow), arrival).contains(square)) {
    return std::nullopt;
  }
  // A dearer piece would be taken whether it was guarded or not.
  const bool takes = line.takes(blow) && worthOf(line.victim(blow)) <= worthOf(line.mover(blow));
  // Before a smothered mate, the bait is there to block the king in.
  const bool mates = isBait && line.matesAt(blow) &&
                     line.mover(blow).piece.kind() != PieceKind::Knight && !line.takes(ply);
  if (!takes && !line.move(blow).promotion() && !mates) return std::nullopt;
  return Tactic{Motif::Deflection, ply + 2, line.moved(ply), defender,
                line.takes(blow) ? line.victim(blow) : line.moved(blow)};
}

}  // namespace malpan::motif
