#include "tactics/material.hpp"
#include "tactics/motifs.hpp"

namespace malpan::motif {

/// The piece is taken at once: for nothing, or by a lesser one.
std::optional<Tactic> hangingPiece(const Combination& line) {
  if (!line.takes(0) || line.move(0).isEnPassant()) return std::nullopt;
  const PlacedPiece victim = line.victim(0);
  if (victim.piece.kind() == PieceKind::King || line.lostOn(victim.square) >= worthOf(victim)) {
    return std::nullopt;
  }
  if (line.mates() && worthOf(victim) == 1) return std::nullopt;
  const bool alone = line.size() <= 2;
  const bool free = defendersOf(line.board(0), victim.square).none();
  // A rook for a lesser piece is the exchange.
  const bool cheap = alone && line.isRecaptured(0) && worthOf(line.mover(0)) < worthOf(victim) &&
                     (victim.piece.kind() != PieceKind::Rook || worthOf(line.mover(0)) == 1);
  // A pawn that falls on the way to something more is not the point, nor a piece that is paid for.
  const bool kept =
      alone || (worthOf(victim) > 1 && pointsGained(line.board(1), line.board(3), line.us()) >= 0);
  if (!(free && kept) && !cheap) return std::nullopt;
  return Tactic{worthOf(victim) == 1 ? Motif::LoosePawn : Motif::HangingPiece, 1, line.mover(0),
                victim};
}

}  // namespace malpan::motif
