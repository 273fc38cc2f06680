#include "repertoire/coverage.hpp"

#include <algorithm>
#include <map>

namespace malpan {
namespace {

/// It also ends a cycle.
constexpr std::size_t kDeepestGap = 30;
/// Fewer games say nothing of what opponents play.
constexpr int kGamesToTell = 5;

/// The games that stand in one position.
struct Reach {
  Position position;
  std::vector<Move> line{};
  double share = 0;
  double shareByLine = 0;
};

using Reaches = std::map<std::string, Reach>;

void gather(Reaches& reaches, Reach reach) {
  const auto [entry, isNew] = reaches.emplace(epdOf(reach.position), reach);
  if (isNew) return;
  reach.share += entry->second.share;
  if (reach.shareByLine > entry->second.shareByLine) {
    entry->second = std::move(reach);
  } else {
    entry->second.share = reach.share;
  }
}

Reach reachAfter(Reach reach, Move move, double odds) {
  reach.position = reach.position.after(move);
  reach.line.push_back(move);
  reach.share *= odds;
  reach.shareByLine *= odds;
  return reach;
}

/// What has no known reply is added to `unknown`, unless the repertoire ends there too.
Reaches afterReplies(const Reaches& reaches, const Repertoire& repertoire,
                     const Opposition& opposition, double& unknown) {
  Reaches next;
  for (const auto& [epd, reach] : reaches) {
    const Replies replies = opposition.repliesIn(reach.position);
    if (replies.games < kGamesToTell) {
      if (repertoire.findPrepared(reach.position)) unknown += reach.share;
      continue;
    }
    for (const MoveStats& reply : replies.moves) {
      gather(next, reachAfter(reach, reply.move, static_cast<double>(reply.games) / replies.games));
    }
  }
  return next;
}

Reaches afterOwnMoves(const Reaches& reaches, const Repertoire& repertoire, Reaches& gaps) {
  Reaches next;
  for (const auto& [epd, reach] : reaches) {
    const std::optional<PositionId> id = repertoire.find(epd);
    if (id && !repertoire.moves(*id).empty()) {
      gather(next, reachAfter(reach, repertoire.moves(*id).front().move, 1));
    } else {
      gather(gaps, reach);
    }
  }
  return next;
}

}  // namespace

Coverage coverageOf(const Repertoire& repertoire, const Opposition& opposition,
                    std::size_t mostGaps) {
  Coverage coverage;
  Reaches reaches;
  Reaches gaps;
  double unknown = 0;
  gather(reaches, {.position = repertoire.position(kUsualStart), .share = 1, .shareByLine = 1});
  for (std::size_t move = 0; move < kDeepestGap; ++move) {
    if (move > 0 || repertoire.side() == Side::Black) {
      reaches = afterReplies(reaches, repertoire, opposition, unknown);
    }
    reaches = afterOwnMoves(reaches, repertoire, gaps);
    if (move >= kMovesOfCoverage) continue;
    coverage.byMove[move].unknown = unknown;
    for (const auto& [epd, reach] : reaches) coverage.byMove[move].covered += reach.share;
  }

  while (!gaps.empty() && coverage.gaps.size() < mostGaps) {
    const auto likeliest =
        std::ranges::max_element(gaps, {}, [](const auto& gap) { return gap.second.share; });
    coverage.gaps.push_back({.line = likeliest->second.line, .share = likeliest->second.share});
    gaps.erase(likeliest);
  }
  return coverage;
}

}  // namespace malpan
