#include "coach/review.hpp"

#include <algorithm>

namespace malpan {
namespace {

constexpr Percent kMaxLossOfAnswer = 4;
constexpr std::size_t kMaxKeyMoments = 3;

/// For a mate that is allowed or lost, by how far the game was decided without it.
std::optional<Judgement> judgeMate(Centipawns lead, int movesToMate) {
  constexpr int kLongestWorthMention = 3;
  if (lead <= 700) return Judgement::Blunder;
  if (lead < 1000) return Judgement::Mistake;
  if (movesToMate <= kLongestWorthMention) return Judgement::Inaccuracy;
  return std::nullopt;
}

/// -1, 0 or 1: losing, open or winning.
int prospectsOf(Centipawns value) {
  constexpr Centipawns kWinning = 200;
  return static_cast<int>(value >= kWinning) - static_cast<int>(value <= -kWinning);
}

}  // namespace

Percent ReviewedMove::loss() const {
  return isBlameless() ? 0 : std::max(0.0, winChance(best.value) - winChance(value()));
}

bool ReviewedMove::isGoodEnough() const {
  // Once a game is decided, even a hung piece or a missed mate costs no Win%.
  return (loss() < kMaxLossOfAnswer || book) && !judgement;
}

Evaluation ReviewedMove::evaluation() const {
  const std::optional<int> mate = movesToMate(reply);
  const int forReplier = mate.value_or(reply);
  return {.value = side() == Side::White ? -forReplier : forReplier, .isMate = mate.has_value()};
}

std::optional<Judgement> judge(const ReviewedMove& move) {
  if (move.isBlameless()) return std::nullopt;
  const Centipawns best = move.best.value;
  const Centipawns played = move.value();
  // However decided the game is, its end is not to be overlooked when it is one move away.
  const bool capturesKings = move.ply.position.rules() == RuleSet::KingCapture;
  if (played == matedAt(2) && best > played) {
    if (capturesKings) return Judgement::Blunder;
    if (best > matedAt(4)) return std::max(judgeMate(-best, 1), std::optional(Judgement::Mistake));
  }
  if (capturesKings && best == mateAt(1) && played < best) return Judgement::Blunder;
  if (isLoss(played) && !isLoss(best)) return judgeMate(-best, movesToMate(move.reply).value_or(0));
  const bool mateLost = isWin(best) && (!isWin(played) || (best == mateAt(1) && played < best));
  if (mateLost) return judgeMate(played, movesToMate(best).value_or(0));

  const Percent loss = move.loss();
  if (loss >= kBlunderLoss) return Judgement::Blunder;
  if (loss >= kMistakeLoss) return Judgement::Mistake;
  if (loss >= kInaccuracyLoss && !move.book) return Judgement::Inaccuracy;
  return std::nullopt;
}

std::optional<Percent> accuracyOf(std::span<const ReviewedMove> moves, Side side) {
  if (moves.empty()) return std::nullopt;
  const Centipawns first = moves[0].best.value;
  std::vector<Percent> chances(1, winChance(moves[0].side() == Side::White ? first : -first));
  for (const ReviewedMove& move : moves) chances.push_back(move.whitesChance());

  std::vector<WeightedMove> own;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].side() != side || moves[i].ply.move == kNoMove) continue;
    own.push_back({moveAccuracy(moves[i].loss()), volatilityAt(chances, i)});
  }
  return own.empty() ? std::nullopt : std::optional(gameAccuracy(own));
}

std::vector<std::size_t> keyMoments(std::span<const ReviewedMove> moves) {
  // First the last error that changed the likely result, then others that did, then the largest.
  std::vector<double> weights(moves.size());
  double bonus = 200;
  for (std::size_t i = moves.size(); i-- > 0;) {
    const ReviewedMove& move = moves[i];
    if (move.judgement < Judgement::Mistake || move.loss() < kInaccuracyLoss) continue;
    weights[i] = move.loss();
    if (prospectsOf(move.value()) == prospectsOf(move.best.value)) continue;
    weights[i] += bonus;
    bonus = 100;
  }
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (weights[i] > 0) places.push_back(i);
    if (places.size() <= kMaxKeyMoments) continue;
    places.erase(std::ranges::min_element(
        places, [&](std::size_t a, std::size_t b) { return weights[a] < weights[b]; }));
  }
  return places;
}

}  // namespace malpan
