#include "tactics/motifs.hpp"

namespace malpan::motif {

/// The king is checked along its first rank, and only its own pieces keep it there.
std::optional<Tactic> backRankMate(const Combination& line) {
  const Board& board = line.board(line.size());
  const Rank rank = firstRank(line.them());
  const Bitboard king = board.of(line.them(), PieceKind::King) & rank;
  const Bitboard checkers = board.kingAttackers(line.them()) & rank;
  if (!line.mates() || king.none() || checkers.none()) return std::nullopt;
  if ((kingAttacks(king.first()) - rank - board.of(line.them())).any()) return std::nullopt;
  return Tactic{Motif::BackRankMate, line.size(), board.placedAt(checkers.first()),
                board.placedAt(king.first())};
}

}  // namespace malpan::motif
