#include "coach/explainer.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "coach/detectors.hpp"
#include "coach/purpose.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

constexpr Centipawns kDecided = 300;
constexpr std::size_t kShortestBestLine = 6;
constexpr int kHighestPositionalRank = 120;

/// What costs most comes first, and of two alike, what is quicker to see.
int rankOf(const Finding& finding, const ReviewedMove& move) {
  const Reason& reason = finding.reason;
  const auto plies = static_cast<int>(reason.line.size());
  switch (reason.kind) {
    case ReasonKind::AllowsMate: return plies <= 7 ? 4000 : 700 - 20 * plies;
    case ReasonKind::AllowsStalemate: return 3000;
    case ReasonKind::AllowsDraw: return 3000 / (1 + plies);
    case ReasonKind::MissedDraw: return 2000 / (1 + plies);
    // A piece that is hung says more than a mate that is only put off.
    case ReasonKind::MissedMate:
      if (plies == 1 && move.loss() < kBlunderLoss) return 2000;
      return plies <= 5 ? 600 : 400 - 20 * plies;
    case ReasonKind::LosesMaterial: return 20 + finding.cost * 16 / (12 + plies);
    case ReasonKind::MissedMaterial:
      return (finding.cost > 100 ? 50 + finding.cost / 2 : finding.cost) * 12 / (11 + plies);
    case ReasonKind::Positional: return std::min(finding.cost * 3 / 4, kHighestPositionalRank);
    case ReasonKind::AllowsDefence: break;
  }
  return 0;
}

bool keepsBothKings(const Position& start, std::span<const Move> line) {
  return positionsAlong(start, line).back().board().of(PieceKind::King).several();
}

/// The weightiest fact, unless it is too slight to account for the loss.
std::optional<Finding> positional(const Evidence& evidence) {
  // A slight loss is itself in doubt, and a heavy one has a heavy cause.
  const ReviewedMove& move = evidence.move();
  const Centipawns leastCost = move.judgement == Judgement::Inaccuracy
                                   ? 30
                                   : std::max(15, static_cast<int>(move.loss()) - 5);
  const Position& before = evidence.before();
  if (!keepsBothKings(before, evidence.played()) || !keepsBothKings(before, evidence.best())) {
    return std::nullopt;
  }
  const bool hadChoice = evidence.hasOtherGoodMove();
  std::optional<Finding> top;
  for (const std::vector<Finding>& found :
       {detect::lastingFeatures(evidence), detect::tempo(evidence), detect::pawnBreak(evidence),
        detect::passiveMove(evidence)}) {
    for (Finding each : found) {
      if (each.reason.facts[0].isOmission() == hadChoice) each.cost = each.cost * 2 / 3;
      if (each.cost >= leastCost && (!top || each.cost > top->cost)) top = std::move(each);
    }
  }
  return top;
}

std::optional<Finding> foremost(const Evidence& evidence, std::optional<Finding> hung) {
  std::optional<Finding> top = std::move(hung);
  const auto offer = [&](std::optional<Finding> other) {
    const ReviewedMove& move = evidence.move();
    if (other && (!top || rankOf(*other, move) > rankOf(*top, move))) top = std::move(other);
  };
  offer(detect::mate(evidence, ReasonKind::AllowsMate));
  offer(detect::mate(evidence, ReasonKind::MissedMate));
  offer(detect::draw(evidence, ReasonKind::AllowsDraw));
  offer(detect::draw(evidence, ReasonKind::MissedDraw));
  offer(detect::lostMaterial(evidence, ReasonKind::LosesMaterial));
  offer(detect::lostMaterial(evidence, ReasonKind::MissedMaterial));
  if (!top || rankOf(*top, evidence.move()) < kHighestPositionalRank) offer(positional(evidence));
  return top;
}

}  // namespace

std::vector<Reason> refutationsOf(const Evidence& evidence) {
  std::vector<Reason> reasons;
  std::vector<int> ranks;
  for (std::optional<Finding> found :
       {detect::hungPiece(evidence), detect::mate(evidence, ReasonKind::AllowsMate),
        detect::draw(evidence, ReasonKind::AllowsDraw),
        detect::lostMaterial(evidence, ReasonKind::LosesMaterial)}) {
    if (!found) continue;
    if (const std::optional<Tactic> threat = detect::ignoredThreat(evidence, found->reason)) {
      found->reason.tactics.push_back(*threat);
    }
    const int rank = rankOf(*found, evidence.move());
    const auto place = std::ranges::count_if(ranks, [rank](int other) { return other >= rank; });
    reasons.insert(reasons.begin() + place, std::move(found->reason));
    ranks.push_back(rank);
  }
  return reasons;
}

bool isCareless(const ReviewedMove& move) {
  constexpr Centipawns kGivenAway = 40;
  constexpr int kPliesOfDelay = 4;
  constexpr int kQuickMatePlies = 9;
  const Centipawns best = move.best.value;
  // Whatever is given up on the way to a quick mate is a sacrifice, or no longer matters.
  if (move.isBlameless() || std::abs(best) < kDecided || move.value() >= mateAt(kQuickMatePlies) ||
      best <= matedAt(kQuickMatePlies)) {
    return false;
  }
  return best - move.value() >= (isDecisive(move.value()) ? kPliesOfDelay : kGivenAway) &&
         gainAtOnce(move.ply.position, move.ply.move) <= -2;
}

void explain(ReviewedMove& move, const GameSearch& game, std::size_t ply,
             std::span<const Move> replies) {
  move.judgement = judge(move);
  const bool careless = isCareless(move);
  std::size_t bestPlies = kShortestBestLine;
  if (move.judgement || careless) {
    const Evidence evidence(game, ply, move, replies);
    const std::optional<Finding> hung = detect::hungPiece(evidence);
    if (hung && careless && move.judgement < Judgement::Mistake)
      move.judgement = Judgement::Mistake;

    if (std::optional<Finding> top = move.judgement ? foremost(evidence, hung) : std::nullopt) {
      Reason& reason = move.reason.emplace(std::move(top->reason));
      if (const std::optional<Tactic> threat = detect::ignoredThreat(evidence, reason)) {
        reason.tactics.push_back(*threat);
      }
      // There can be several mates, and the move to show is that of the proof.
      const std::span<const Move> best = isMissed(reason.kind) ? reason.line : evidence.best();
      move.best.moves.assign(best.begin(), best.end());
      if (top->bestPlies > 0) bestPlies = top->bestPlies;
    }
    if (move.judgement) move.purpose = purposeOf(move, evidence.history());
  }
  move.best.moves.resize(std::min(move.best.moves.size(), bestPlies));
}

}  // namespace malpan
