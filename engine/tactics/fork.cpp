#include "tactics/motifs.hpp"

namespace malpan::motif {
namespace {

Square dearestOf(const Board& board, Bitboard squares) {
  Square dearest = squares.first();
  for (const Square each : squares) {
    if (worthOf(board.kindAt(each)) > worthOf(board.kindAt(dearest))) dearest = each;
  }
  return dearest;
}

}  // namespace

/// One piece attacks two, and material falls for it.
std::optional<Tactic> fork(const Combination& line, std::size_t ply) {
  if (line.mates()) return std::nullopt;
  const Board& board = line.board(ply + 1);
  if (board.kingAttackers(line.them()).several()) return std::nullopt;
  const PlacedPiece forker = line.moved(ply);
  Bitboard prongs;
  for (const Square target : attacksFrom(board, forker.square) & board.of(line.them())) {
    const bool dearer = worthOf(board.kindAt(target)) > worthOf(forker);
    if (dearer || defendersOf(board, target).none()) prongs |= target;
  }
  const Bitboard pieces = prongs - board.of(PieceKind::Pawn);
  std::optional<Square> second = line.followUp(ply, forker.square, prongs);
  if (line.isRecaptured(ply)) {
    // One of the prongs may give itself up for the forker.
    const PlacedPiece taker = line.mover(ply + 1);
    if (!pieces.contains(taker.square) || !line.isRecaptured(ply + 1) ||
        worthOf(taker) <= worthOf(forker)) {
      return std::nullopt;
    }
    second = taker.square;
  }
  // A pawn is a prong only where it is all that the line wins.
  if (second && !pieces.contains(*second) && line.size() > 4) return std::nullopt;
  // Another piece may do the taking.
  if (!second && line.takes(ply + 2) && pieces.contains(line.move(ply + 2).to()) &&
      line.move(ply + 1).to() != line.move(ply + 2).to()) {
    second = line.move(ply + 2).to();
  }
  if (!second || (pieces - *second).none()) return std::nullopt;
  return Tactic{pieces.contains(*second) ? Motif::Fork : Motif::DoubleAttack, ply + 1, forker,
                board.placedAt(dearestOf(board, pieces - *second)), board.placedAt(*second)};
}

}  // namespace malpan::motif
