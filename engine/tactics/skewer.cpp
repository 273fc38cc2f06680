#include "tactics/motifs.hpp"

namespace malpan::motif {

/// The piece in front steps aside, and the one behind it is taken.
std::optional<Tactic> skewer(const Combination& line, std::size_t ply) {
  if (ply + 2 >= line.size() || line.mates()) return std::nullopt;
  const Board& board = line.board(ply + 1);
  const PlacedPiece piece = line.moved(ply);
  const PlacedPiece front = line.mover(ply + 1);
  const std::optional<Square> back = pieceBehind(board, piece.square, front.square);
  if (!back || !line.followUp(ply, piece.square, *back)) return std::nullopt;
  const PlacedPiece behind = board.placedAt(*back);
  if (worthOf(front) <= worthOf(behind) || (worthOf(behind) == 1 && line.size() > 4)) {
    return std::nullopt;
  }
  return Tactic{Motif::Skewer, ply + 1, piece, front, behind};
}

}  // namespace malpan::motif
