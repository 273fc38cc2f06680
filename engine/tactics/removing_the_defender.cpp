#include "tactics/motifs.hpp"

namespace malpan::motif {

/// A defender is taken, and another piece then uses the square that it guarded.
std::optional<Tactic> removingTheDefender(const Combination& line) {
  if (line.mates() || !line.takes(0) || !line.takes(2)) return std::nullopt;
  const PlacedPiece defender = line.victim(0);
  const Square square = line.move(2).to();
  if (line.move(2).from() == line.move(0).to() || square == line.move(1).to() ||
      !attacksFrom(line.board(0), defender.square).contains(square)) {
    return std::nullopt;
  }
  const PlacedPiece prize = line.victim(2);
  if (worthOf(prize) > worthOf(line.mover(2)) || defendersOf(line.board(2), prize.square).any()) {
    return std::nullopt;
  }
  return Tactic{Motif::RemovingTheDefender, 1, line.mover(0), defender, prize};
}

}  // namespace malpan::motif
