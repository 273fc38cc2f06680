#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "human/human_model.hpp"
#include "tools/human/examples.hpp"
#include "tools/human/rows.hpp"

namespace malpan {

/// A model's weights, or something about each of them, laid out as in `HumanModel`.
struct alignas(64) FloatWeights {
  template <int Width>
  Row<Width>& row(int table, int index = 0) {
    return Row<Width>::at(&values[table + index * Width]);
  }
  template <int Width>
  const Row<Width>& row(int table, int index = 0) const {
    return Row<Width>::at(&values[table + index * Width]);
  }

  IntArray<float, HumanModel::kWeights> values{};
};

struct PolicyScore {
  /// Sums over the examples: the cross-entropy, and how often the likeliest move was played.
  double loss = 0;
  int named = 0;
  int examples = 0;
};

/// The model in floating point, forwards and backwards.
class PolicyPass {
 public:
  explicit PolicyPass(const FloatWeights& weights) : weights_(weights) {}

  /// Adds the loss's gradient to `gradient`, if there is one.
  PolicyScore run(std::span<const Example> examples, FloatWeights* gradient = nullptr,
                  std::uint64_t seed = 0);

 private:
  using Context = Row<HumanModel::kContext>;
  using First = Row<HumanModel::kFirst>;
  using Second = Row<HumanModel::kSecond>;

  struct alignas(64) MoveState {
    First first;
    Second second;
    FeatureList features;
    float logit;
  };

  void forward(const Example& example, const MoveList& moves);
  void forwardMove(MoveState& move, const First& shared) const;
  /// `errors` has each move's probability, less 1 for the one played.
  void backward(std::span<const float> errors, FloatWeights& gradient, Random& random) const;
  void backwardMove(const MoveState& move, float error, FloatWeights& gradient, First& ofShared,
                    Context& ofContext) const;

  alignas(64) Context context_{};
  /// The second layer's weights by input, which spares a sum across lanes for each neuron.
  alignas(64) IntArray<Second, HumanModel::kFirst> secondByInput_{};
  std::array<MoveState, MoveList::kCapacity> moves_{};
  FeatureList features_{};
  const FloatWeights& weights_;
};

}  // namespace malpan
