#include "tactics/tactic.hpp"

#include <algorithm>

#include "tactics/motifs.hpp"

namespace malpan {
namespace {

/// A tactic that begins later than this ply is mostly not what the line is about.
constexpr std::size_t kLatestStart = 2;

void addNew(std::vector<Tactic>& found, const std::optional<Tactic>& tactic) {
  if (tactic && std::ranges::find(found, tactic->motif, &Tactic::motif) == found.end()) {
    found.push_back(*tactic);
  }
}

}  // namespace

// The detectors are called by name: a table of them would be in the page's first download.
std::vector<Tactic> findTactics(const Board& earlier, const Position& start,
                                std::span<const Move> moves) {
  const Combination line(earlier, start, moves);
  std::vector<Tactic> found;
  if (moves.empty()) return found;
  addNew(found, motif::hangingKing(line));
  if (!found.empty()) return found;
  addNew(found, motif::smotheredMate(line));
  addNew(found, motif::backRankMate(line));
  if (!line.mates()) addNew(found, motif::hangingPiece(line));

  // The earliest comes first, and of those that one move makes, the plainest.
  for (std::size_t ply = 0; ply < line.size(); ply += 2) {
    addNew(found, motif::doubleCheck(line, ply));
    if (ply <= kLatestStart) {
      addNew(found, motif::discoveredAttack(line, ply));
      addNew(found, motif::fork(line, ply));
      addNew(found, motif::skewer(line, ply));
      addNew(found, motif::pin(line, ply));
      addNew(found, motif::trappedPiece(line, ply));
      if (ply == 0) addNew(found, motif::removingTheDefender(line));
      addNew(found, motif::deflection(line, ply));
    }
    addNew(found, motif::attraction(line, ply));
    if (ply == 0) addNew(found, motif::inBetweenMove(line));
    addNew(found, motif::promotion(line, ply));
  }
  // What only prepares a fork or a skewer is told after it.
  const auto blow = std::ranges::find_if(found, [](const Tactic& tactic) {
    return tactic.motif != Motif::Attraction && tactic.motif != Motif::Deflection;
  });
  if (blow != found.end() && (blow->motif == Motif::Fork || blow->motif == Motif::Skewer)) {
    std::swap(found[0], *blow);
  }
  addNew(found, motif::hangingPiece(line));
  if (found.empty()) addNew(found, motif::exchange(line));
  return found;
}

}  // namespace malpan
