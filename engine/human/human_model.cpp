#include "human/human_model.hpp"

#include <algorithm>

#include "base/int_array.hpp"

namespace malpan {
namespace {

template <int Width>
using Neurons = IntArray<int, Width>;

template <int Width>
void addRow(Neurons<Width>& sums, const std::int8_t* row, int times = 1) {
  for (int i = 0; i < Width; ++i) sums[i] += times * row[i];
}

template <int Width>
int dotProduct(const Neurons<Width>& neurons, const std::int8_t* row) {
  int sum = 0;
  for (int i = 0; i < Width; ++i) sum += neurons[i] * row[i];
  return sum;
}

int activation(int sum) { return std::clamp(sum, 0, HumanModel::kCeiling * HumanModel::kUnit); }

/// A sum of products, in the unit of a neuron.
int rescaled(int sum) { return (sum + HumanModel::kUnit / 2) >> 6; }
static_assert(HumanModel::kUnit == 1 << 6);

}  // namespace

std::vector<int> HumanModel::logits(const GameHistory& history, const MoveList& moves,
                                    std::span<const MoveValues> values, int rating) const {
  const auto rowAt = [this](int table, int row, int width) {
    const int first = table + row * width;
    return weights.data() + first;
  };
  const FeatureExtractor extractor(history, values);
  FeatureList features;
  extractor.describePosition(rating, features);
  Neurons<kContext> context{};
  for (const int row : features.active()) addRow(context, rowAt(kPositionRows, row, kContext));
  Neurons<kFirst> shared{};
  for (int i = 0; i < kContext; ++i) {
    context[i] = activation(context[i]);
    addRow(shared, rowAt(kContextRows, i, kFirst), context[i]);
  }
  for (int& sum : shared.values) sum = rescaled(sum);

  std::vector<int> logits;
  for (const Move move : moves) {
    extractor.describeMove(move, values[logits.size()], features);
    Neurons<kFirst> first = shared;
    for (const int row : features.active()) addRow(first, rowAt(kMoveRows, row, kFirst));
    for (int& sum : first.values) sum = activation(sum);
    Neurons<kSecond> second{};
    addRow(second, rowAt(kSecondBiases, 0, 0));
    for (int i = 0; i < kSecond; ++i) {
      second[i] =
          activation(second[i] + rescaled(dotProduct(first, rowAt(kSecondRows, i, kFirst))));
    }
    int logit = dotProduct(second, rowAt(kOutputRow, 0, 0));
    for (const int row : features.active().first(2)) {
      logit += dotProduct(context, rowAt(kSquareRows, row, kContext)) / kSquareDivisor;
    }
    logits.push_back(logit);
  }
  return logits;
}

}  // namespace malpan
