#include "tactics/motifs.hpp"

namespace malpan::motif {

std::optional<Tactic> promotion(const Combination& line, std::size_t ply) {
  if (!line.move(ply).promotion()) return std::nullopt;
  constexpr std::size_t kLongRun = 6;
  return Tactic{ply >= kLongRun ? Motif::RunawayPawn : Motif::Promotion, ply + 1, line.mover(ply),
                line.moved(ply)};
}

}  // namespace malpan::motif
