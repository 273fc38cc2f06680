#include "tools/training/model.hpp"

#include <algorithm>
#include <cmath>

#include "nnue/network.hpp"

namespace malpan {

float sigmoid(float value) { return 1 / (1 + std::exp(-value)); }

float targetOf(const Sample& sample) {
  return sigmoid(static_cast<float>(sample.score()) / kOutputUnit);
}

double lossAt(float centipawns, const Sample& sample) {
  const double error = sigmoid(centipawns / kOutputUnit) - targetOf(sample);
  return error * error;
}

void Model::randomise(Random& random) {
  const auto small = [&random] { return static_cast<float>(random.below(2001) - 1000) / 1000; };
  const int neurons = shape_.neurons;
  const int ofPieces = shape_.offsetOf(static_cast<int>(Plane::Passed) * kInputsInPlane);
  std::generate_n(at(0), ofPieces, [&] { return 0.02F * small(); });
  std::fill_n(at(biasesAt()), neurons, 0.3F);

  float* shared = at(hiddenWeightsAt(kFactoriser));
  std::generate_n(shared, neurons * kHidden, [&] { return 0.1F * small(); });
  // What is good for one side is bad for the other.
  for (int product = 0; product < neurons / 2; ++product) {
    shared[(neurons / 2 + product) * kHidden + kSkip] = -shared[product * kHidden + kSkip];
  }
  for (int bucket = 0; bucket < kOutputBuckets; ++bucket) {
    for (int hidden = 0; hidden < kSkip; ++hidden) {
      at(hiddenBiasesAt(bucket))[hidden] = 0.3F;
      at(outputWeightsAt(bucket))[hidden] = hidden % 2 == 0 ? 0.5F : -0.5F;
    }
  }
}

float Model::hiddenWeight(int bucket, int product, int hidden) const {
  const int index = product * kHidden + hidden;
  const float largest =
      kLargestHiddenWeight / (hidden == kSkip ? kOutputUnit : float{kHiddenWeightUnit});
  return std::clamp(at(hiddenWeightsAt(bucket))[index] + at(hiddenWeightsAt(kFactoriser))[index],
                    -largest, largest);
}

}  // namespace malpan
