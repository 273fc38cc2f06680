#include "tactics/motifs.hpp"

namespace malpan::motif {

/// A piece could be taken back at once. A check or a capture comes first, and then it is.
std::optional<Tactic> inBetweenMove(const Combination& line) {
  if (!line.takes(2) || line.move(2).isEnPassant()) return std::nullopt;
  const Square square = line.move(2).to();
  const Square from = line.move(2).from();
  if (line.lostOn(square) == 0 || line.move(0).to() == square || line.move(1).to() == square ||
      !line.board(0).of(line.us()).contains(from) || !line.position(0).canReach(from, square)) {
    return std::nullopt;
  }
  // If the reply gives up the square's guard, the first move was a deflection.
  if (attacksFrom(line.board(1), line.move(1).from()).contains(square)) return std::nullopt;
  return Tactic{Motif::InBetweenMove, 1, line.moved(0), line.victim(2)};
}

}  // namespace malpan::motif
