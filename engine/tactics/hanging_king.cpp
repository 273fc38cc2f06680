#include "tactics/motifs.hpp"

namespace malpan::motif {

/// Only King Capture lets a king be taken.
std::optional<Tactic> hangingKing(const Combination& line) {
  if (!line.takes(0) || line.victim(0).piece.kind() != PieceKind::King) return std::nullopt;
  return Tactic{Motif::HangingKing, 1, line.mover(0), line.victim(0)};
}

}  // namespace malpan::motif
