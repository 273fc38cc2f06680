#include "tactics/motifs.hpp"

namespace malpan::motif {

/// A king, queen or rook takes a bait, and is at once attacked where it has landed.
std::optional<Tactic> attraction(const Combination& line, std::size_t ply) {
  if (ply + 2 >= line.size() || !line.isRecaptured(ply)) return std::nullopt;
  const PlacedPiece lured = line.moved(ply + 1);
  const Square square = lured.square;
  if (worthOf(line.mover(ply + 1)) < kPoints[PieceKind::Rook] ||
      line.move(ply + 2).to() == square ||
      !attacksFrom(line.board(ply + 3), line.moved(ply + 2).square).contains(square)) {
    return std::nullopt;
  }
  const bool falls =
      line.takes(ply + 4) && line.move(ply + 4).to() == square && line.victim(ply + 4) == lured;
  if (lured.piece.kind() != PieceKind::King && !falls) return std::nullopt;
  return Tactic{Motif::Attraction, ply + 2, line.moved(ply), lured};
}

}  // namespace malpan::motif
