#pragma once

#include <memory>
#include <string>

#include "tools/human/policy_pass.hpp"

namespace malpan {

/// How fast weights learn and decay, at one step.
struct Pace {
  float learningRate;
  float decay;
};

/// AdamW, on two threads. The same examples and seed give the same weights.
class PolicyTrainer {
 public:
  explicit PolicyTrainer(std::uint64_t seed);

  /// The pace goes evenly from `first` to `last`.
  void learn(std::span<const Example> examples, Pace first, Pace last);
  PolicyScore score(std::span<const Example> examples) const;

  /// How often `learn` has been called.
  int rounds() const { return state_->rounds; }

  std::string_view bytes() const;
  /// Returns whether `bytes` made them.
  bool restore(std::string_view saved);

  HumanModel quantised() const;

 private:
  struct State {
    FloatWeights weights;
    FloatWeights means;
    FloatWeights squares;
    int rounds = 0;
    int steps = 0;
  };

  void update(int first, int end, Pace pace, std::array<FloatWeights, 2>& gradients);

  std::unique_ptr<State> state_ = std::make_unique<State>();
};

}  // namespace malpan
