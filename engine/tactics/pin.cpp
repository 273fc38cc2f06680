#include "tactics/motifs.hpp"

namespace malpan::motif {
namespace {

/// Moving the front piece would lose more than keeping it.
bool isPin(const Board& board, Square from, Square front, Square back) {
  const Points worth = worthOf(board.kindAt(back));
  return worth > worthOf(board.kindAt(front)) &&
         (worth > worthOf(board.kindAt(from)) || (defendersOf(board, back) - front).none());
}

/// Whether the piece is won on the next moves: where it stands, or after it has taken its pinner.
bool falls(const Combination& line, std::size_t ply, PlacedPiece pinned, Square pinner) {
  for (std::size_t next = ply + 2; next <= ply + 4 && next < line.size(); next += 2) {
    const Move reply = line.move(next - 1);
    if (reply.from() == pinned.square) {
      return reply.to() == pinner && line.isRecaptured(next - 1) &&
             worthOf(pinned) > worthOf(line.victim(next - 1));
    }
    if (reply.to() == pinner) return false;
    if (line.move(next).to() != pinned.square) continue;
    return !line.isRecaptured(next) || worthOf(pinned) > worthOf(line.mover(next));
  }
  return false;
}

/// Whether it would take the piece that has just arrived, if only it could; or does, and pays for
/// it.
bool looksOn(const Combination& line, std::size_t ply, Square pinned, Square pinner, Square back) {
  const Board& board = line.board(ply + 1);
  const Square arrival = line.moved(ply).square;
  if (arrival == pinner || between(pinner, back).contains(arrival) ||
      !attacksFrom(board, pinned).contains(arrival)) {
    return false;
  }
  if (line.isRecaptured(ply)) {
    return line.move(ply + 1).from() == pinned && line.followUp(ply, pinner, back);
  }
  return line.takes(ply) || line.matesAt(ply) || isEnPrise(board, arrival);
}

}  // namespace

/// A pinned piece is lost because it cannot run, or looks on because it cannot take.
std::optional<Tactic> pin(const Combination& line, std::size_t ply) {
  const Board& board = line.board(ply + 1);
  const Square arrival = line.moved(ply).square;
  for (const Square from : board.straightSliders(line.us()) | board.diagonalSliders(line.us())) {
    for (const Square front : attacksFrom(board, from) & board.of(line.them())) {
      const std::optional<Square> back = pieceBehind(board, from, front);
      if (!back || !isPin(board, from, front, *back)) continue;
      const PlacedPiece pinned = board.placedAt(front);
      const bool bearsOnIt = !line.mates() && attacksFrom(board, arrival).contains(front) &&
                             (worthOf(pinned) > 1 || line.size() <= 4);
      if (looksOn(line, ply, front, from, *back) || (bearsOnIt && falls(line, ply, pinned, from))) {
        return Tactic{Motif::Pin, ply + 1, board.placedAt(from), pinned, board.placedAt(*back)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace malpan::motif
