#include <algorithm>

#include "rules/move_list.hpp"
#include "tactics/motifs.hpp"

namespace malpan::motif {
namespace {

/// Of the side to move: it is attacked, and would be lost wherever it went.
bool isTrapped(const Position& position, PlacedPiece piece) {
  const Board& board = position.board();
  if (!isEnPrise(board, piece.square)) return false;
  // One that is pinned to its king is held, not trapped.
  Board without = board;
  without.clear(piece.square);
  if (without.kingAttackers(position.sideToMove()).any()) return false;
  return std::ranges::all_of(MoveList(position, piece.square), [&](Move move) {
    const std::optional<Piece> taken = position.capturedBy(move);
    return (!taken || worthOf(taken->kind()) < worthOf(piece)) &&
           isEnPrise(position.after(move).board(), move.to());
  });
}

/// Whether it is taken within three moves, where it stands or where it runs to.
bool isLost(const Combination& line, std::size_t ply, Square square) {
  for (std::size_t next = ply + 2; next <= ply + 6 && next < line.size(); next += 2) {
    const bool runs = line.move(next - 1).from() == square;
    if (runs) square = line.move(next - 1).to();
    if (line.move(next).to() == square) return true;
    if (runs) break;
  }
  return false;
}

}  // namespace

std::optional<Tactic> trappedPiece(const Combination& line, std::size_t ply) {
  if (line.mates()) return std::nullopt;
  const Board& board = line.board(ply + 1);
  const Bitboard pieces =
      board.of(line.them()) - board.of(PieceKind::Pawn) - board.of(PieceKind::King);
  for (const Square square : pieces) {
    const PlacedPiece piece = board.placedAt(square);
    if (!isLost(line, ply, square) || !isTrapped(line.position(ply + 1), piece)) continue;
    return Tactic{Motif::TrappedPiece, ply + 1, board.placedAt(attackersOf(board, square).first()),
                  piece};
  }
  return std::nullopt;
}

}  // namespace malpan::motif
