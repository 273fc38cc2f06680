#include "coach/evidence.hpp"

#include <algorithm>

#include "rules/move_list.hpp"

namespace malpan {
namespace {

constexpr std::uint64_t kProbeNodes = 5000;
/// The end of a search's line is barely searched, so the rest is searched again from here.
constexpr std::size_t kTrustedPlies = 6;
constexpr std::size_t kPliesToSee = 16;

}  // namespace

Evidence::Evidence(const GameSearch& game, std::size_t ply, const ReviewedMove& move,
                   std::span<const Move> replies)
    : game_(game),
      ply_(ply),
      move_(move),
      best_(extend({}, move.best.moves)),
      played_(extend({move.ply.move}, replies)) {}

bool Evidence::hasOtherGoodMove() const {
  if (countMoves(before()) < 3) return false;
  const Centipawns third = game_.searchOthers(ply_, 2 * kProbeNodes, best_[0]).value;
  return winChance(move_.best.value) - winChance(third) < move_.loss() / 2;
}

PvLine Evidence::probe(std::span<const Move> moves) const {
  return game_.search(ply_, moves, kProbeNodes);
}

PvLine Evidence::probeAfterPass(std::span<const Move> moves) const {
  return game_.searchAfterPass(ply_, moves, kProbeNodes);
}

std::vector<Move> Evidence::extend(std::vector<Move> line, std::span<const Move> found) const {
  std::vector<Move> more(found.begin(), found.end());
  while (true) {
    more.resize(std::min(more.size(), kTrustedPlies));
    for (const Move move : more) line.push_back(move);
    if (line.size() >= kPliesToSee) return line;
    more = probe(line).moves;
    if (more.empty()) return line;
  }
}

Reason Evidence::reasonFrom(ReasonKind kind, std::span<const Move> line) const {
  const std::vector<Move> proof(line.begin() + (isMissed(kind) ? 0 : 1), line.end());
  if (!isAboutMate(kind) && !isAboutMaterial(kind)) return {.kind = kind, .line = proof};
  const GameHistory past = history();
  return tacticalReason(past.positionAgo(std::min(past.plies(), 1)).board(), move_.ply, kind,
                        proof);
}

}  // namespace malpan
