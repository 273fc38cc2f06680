#include "tactics/motifs.hpp"

namespace malpan::motif {

/// Two or more captures on one square, and no other. The first may come just before the line.
std::optional<Tactic> exchange(const Combination& line) {
  const Square square = line.move(0).to();
  std::size_t captures = 0;
  while (line.takes(captures) && line.move(captures).to() == square) ++captures;
  const bool endsThere =
      captures == line.size() || (captures + 1 == line.size() && !line.takes(captures));
  if (line.mates() || captures == 0 || !endsThere) return std::nullopt;
  if (captures == 1 && line.lostOn(square) == 0) return std::nullopt;
  return Tactic{Motif::Exchange, captures, line.mover(0), line.victim(0)};
}

}  // namespace malpan::motif
