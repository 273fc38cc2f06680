#include "tools/human/policy_trainer.hpp"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <cstring>
#include <thread>

namespace malpan {
namespace {

constexpr std::size_t kPolicyBatch = 2048;
constexpr float kLargestPolicyWeight = 127.0F / HumanModel::kUnit;

}  // namespace

PolicyTrainer::PolicyTrainer(std::uint64_t seed) {
  Random random(seed);
  const auto scatter = [&](int first, int end, float largest) {
    for (int i = first; i < end; ++i) {
      state_->weights.values[i] = static_cast<float>(random.below(2001) - 1000) / 1000 * largest;
    }
  };
  scatter(0, HumanModel::kContextRows, 0.04F);
  scatter(HumanModel::kContextRows, HumanModel::kSecondRows, 0.1F);
  scatter(HumanModel::kSecondRows, HumanModel::kSecondBiases, 0.25F);
  scatter(HumanModel::kOutputRow, HumanModel::kWeights, 0.5F);
}

void PolicyTrainer::learn(std::span<const Example> examples, Pace first, Pace last) {
  const std::size_t batches = (examples.size() + kPolicyBatch - 1) / kPolicyBatch;
  const auto gradients = std::make_unique<std::array<FloatWeights, 2>>();
  std::barrier both(2);
  const auto work = [&](std::size_t thread) {
    const auto pass = std::make_unique<PolicyPass>(state_->weights);
    for (std::size_t batch = 0; batch < batches; ++batch) {
      const auto startOf = [&](std::size_t half) { return examples.size() * half / (2 * batches); };
      const std::size_t half = 2 * batch + thread;
      const std::size_t step = static_cast<std::size_t>(state_->steps) + batch;
      pass->run(examples.subspan(startOf(half), startOf(half + 1) - startOf(half)),
                &(*gradients)[thread], 2 * step + thread);
      both.arrive_and_wait();
      const float along = static_cast<float>(batch) / static_cast<float>(batches);
      // A slow start stands in for Adam's correction of its young averages.
      const float warmth = std::min(1.0F, static_cast<float>(step + 1) / 200);
      const Pace pace{
          .learningRate = std::lerp(first.learningRate, last.learningRate, along) * warmth,
          .decay = std::lerp(first.decay, last.decay, along)};
      constexpr int kHalf = HumanModel::kWeights / 2;
      update(thread == 0 ? 0 : kHalf, thread == 0 ? kHalf : HumanModel::kWeights, pace, *gradients);
      both.arrive_and_wait();
    }
  };
  std::thread other(work, 1);
  work(0);
  other.join();
  state_->steps += static_cast<int>(batches);
  ++state_->rounds;
}

void PolicyTrainer::update(int first, int end, Pace pace, std::array<FloatWeights, 2>& gradients) {
  // Large enough to slow the features that the games seldom show, which would follow noise.
  constexpr float kEpsilon = 1e-5F;
  auto& [weights, means, squares, rounds, steps] = *state_;
  for (int i = first; i < end; ++i) {
    // The small constant keeps the averages of unused rows from the slow, subnormal numbers.
    const float gradient =
        (gradients[0].values[i] + gradients[1].values[i]) / kPolicyBatch + 1e-15F;
    gradients[0].values[i] = gradients[1].values[i] = 0;
    means.values[i] += 0.1F * (gradient - means.values[i]);
    squares.values[i] += 0.005F * (gradient * gradient - squares.values[i]);
    const float moved =
        weights.values[i] * (1 - pace.decay) -
        pace.learningRate * means.values[i] / (std::sqrt(squares.values[i]) + kEpsilon);
    weights.values[i] = std::min(std::max(moved, -kLargestPolicyWeight), kLargestPolicyWeight);
  }
}

PolicyScore PolicyTrainer::score(std::span<const Example> examples) const {
  return std::make_unique<PolicyPass>(state_->weights)->run(examples);
}

std::string_view PolicyTrainer::bytes() const {
  return {reinterpret_cast<const char*>(state_.get()), sizeof(State)};
}

bool PolicyTrainer::restore(std::string_view saved) {
  if (saved.size() != sizeof(State)) return false;
  std::memcpy(static_cast<void*>(state_.get()), saved.data(), sizeof(State));
  return true;
}

HumanModel PolicyTrainer::quantised() const {
  HumanModel model;
  for (const float weight : state_->weights.values.values) {
    model.weights.push_back(static_cast<std::int8_t>(std::lround(weight * HumanModel::kUnit)));
  }
  return model;
}

}  // namespace malpan
