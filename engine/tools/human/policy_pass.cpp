#include "tools/human/policy_pass.hpp"

#include <algorithm>
#include <cmath>

#include "human/softmax.hpp"

namespace malpan {
namespace {

constexpr float kPerSquare = 1.0F / HumanModel::kSquareDivisor;

}  // namespace

PolicyScore PolicyPass::run(std::span<const Example> examples, FloatWeights* gradient,
                            std::uint64_t seed) {
  for (int i = 0; i < HumanModel::kFirst; ++i) {
    for (int j = 0; j < HumanModel::kSecond; ++j) {
      secondByInput_[i].parts[j / 16][j % 16] =
          weights_.values[HumanModel::kSecondRows + j * HumanModel::kFirst + i];
    }
  }
  Random random(seed);
  PolicyScore score;
  std::vector<float> errors;
  for (const Example& example : examples) {
    const MoveList moves(example.history.current());
    forward(example, moves);
    const std::span<const MoveState> states = std::span(moves_).first(moves.size());
    const auto likeliest = std::ranges::max_element(states, {}, &MoveState::logit);
    const auto played = std::ranges::find(moves, example.played) - moves.begin();
    errors.clear();
    float total = 0;
    for (const MoveState& state : states) {
      const float shortfall =
          std::min(likeliest->logit - state.logit, 100.0F) * HumanModel::kLogitUnit;
      total += errors.emplace_back(static_cast<float>(oddsAt(static_cast<int>(shortfall))));
    }
    for (float& error : errors) error /= total;
    score.loss -= std::log(errors.begin()[played]);
    score.named += likeliest - states.begin() == played ? 1 : 0;
    ++score.examples;
    errors.begin()[played] -= 1;
    if (gradient != nullptr) backward(errors, *gradient, random);
  }
  return score;
}

void PolicyPass::forward(const Example& example, const MoveList& moves) {
  const FeatureExtractor extractor(example.history, example.values);
  extractor.describePosition(example.rating, features_);
  Context context{};
  for (const int row : features_.active()) {
    context += weights_.row<HumanModel::kContext>(HumanModel::kPositionRows, row);
  }
  context.clip(HumanModel::kCeiling);
  context_ = context;
  First shared{};
  for (int i = 0; i < HumanModel::kContext; ++i) {
    shared.addScaled(weights_.row<HumanModel::kFirst>(HumanModel::kContextRows, i), context_[i]);
  }
  for (std::size_t i = 0; const Move move : moves) {
    extractor.describeMove(move, example.values[i], moves_[i].features);
    ++i;
  }
  for (MoveState& move : std::span(moves_).first(moves.size())) forwardMove(move, shared);
}

void PolicyPass::forwardMove(MoveState& move, const First& shared) const {
  First first = shared;
  for (const int row : move.features.active()) {
    first += weights_.row<HumanModel::kFirst>(HumanModel::kMoveRows, row);
  }
  first.clip(HumanModel::kCeiling);
  move.first = first;
  // Two sums, so that neither waits for the other.
  Second second = weights_.row<HumanModel::kSecond>(HumanModel::kSecondBiases);
  Second other{};
  for (int i = 0; i < HumanModel::kFirst; i += 2) {
    second.addScaled(secondByInput_[i], move.first[i]);
    other.addScaled(secondByInput_[i + 1], move.first[i + 1]);
  }
  second += other;
  second.clip(HumanModel::kCeiling);
  move.second = second;
  move.logit = second.dot(weights_.row<HumanModel::kSecond>(HumanModel::kOutputRow));
  for (const int row : move.features.active().first(2)) {
    move.logit +=
        context_.dot(weights_.row<HumanModel::kContext>(HumanModel::kSquareRows, row)) * kPerSquare;
  }
}

void PolicyPass::backward(std::span<const float> errors, FloatWeights& gradient,
                          Random& random) const {
  First ofShared{};
  Context ofContext{};
  for (std::size_t i = 0; i < errors.size(); ++i) {
    // Most moves are unlikely. Taking a few of them, at a larger weight, gives the same on average.
    constexpr float kSmall = 0.03F;
    const bool isSmall = errors[i] >= 0 && errors[i] < kSmall;
    if (isSmall && static_cast<float>(random.below(1 << 20)) * (kSmall / (1 << 20)) >= errors[i]) {
      continue;
    }
    backwardMove(moves_[i], isSmall ? kSmall : errors[i], gradient, ofShared, ofContext);
  }
  for (int i = 0; i < HumanModel::kContext; ++i) {
    if (context_[i] == 0) continue;
    gradient.row<HumanModel::kFirst>(HumanModel::kContextRows, i).addScaled(ofShared, context_[i]);
    ofContext.parts[i / 16][i % 16] +=
        ofShared.dot(weights_.row<HumanModel::kFirst>(HumanModel::kContextRows, i));
  }
  ofContext.keepWhereActive(context_);
  const Context passed = ofContext;
  for (const int row : features_.active()) {
    gradient.row<HumanModel::kContext>(HumanModel::kPositionRows, row) += passed;
  }
}

void PolicyPass::backwardMove(const MoveState& move, float error, FloatWeights& gradient,
                              First& ofShared, Context& ofContext) const {
  for (const int row : move.features.active().first(2)) {
    gradient.row<HumanModel::kContext>(HumanModel::kSquareRows, row)
        .addScaled(context_, error * kPerSquare);
    ofContext.addScaled(weights_.row<HumanModel::kContext>(HumanModel::kSquareRows, row),
                        error * kPerSquare);
  }
  gradient.row<HumanModel::kSecond>(HumanModel::kOutputRow).addScaled(move.second, error);
  Second ofSecond{};
  ofSecond.addScaled(weights_.row<HumanModel::kSecond>(HumanModel::kOutputRow), error);
  ofSecond.keepWhereActive(move.second);
  gradient.row<HumanModel::kSecond>(HumanModel::kSecondBiases) += ofSecond;
  const First first = move.first;
  First ofFirst{};
  for (int j = 0; j < HumanModel::kSecond; ++j) {
    gradient.row<HumanModel::kFirst>(HumanModel::kSecondRows, j).addScaled(first, ofSecond[j]);
    ofFirst.addScaled(weights_.row<HumanModel::kFirst>(HumanModel::kSecondRows, j), ofSecond[j]);
  }
  ofFirst.keepWhereActive(first);
  ofShared += ofFirst;
  for (const int row : move.features.active()) {
    gradient.row<HumanModel::kFirst>(HumanModel::kMoveRows, row) += ofFirst;
  }
}

}  // namespace malpan
