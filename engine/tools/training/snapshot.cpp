#include "tools/training/snapshot.hpp"

namespace malpan {

Snapshot::Snapshot(const Model& model)
    : shape_(model.shape()), blocks_(placeOf(shape_.neurons / kNeuronBlock, 0)) {
  for (int input = 0; input <= kBiasInput; ++input) copyInput(model, input);
  for (int bucket = 0; bucket < kOutputBuckets; ++bucket) copyBucket(model, bucket);
}

void Snapshot::copyInput(const Model& model, int input) {
  const int width = input == kBiasInput ? shape_.neurons : shape_.widthOf(input);
  const float* weights = model.at(shape_.offsetOf(input));
  for (int block = 0; block < width / kNeuronBlock; ++block) {
    for (Shorts& vector : blocks_[placeOf(block, input)].vectors.values) {
      vector = packLanes(loadFloats(weights) * kOne, loadFloats(weights + kLanes) * kOne);
      weights += std::ptrdiff_t{2} * kLanes;
    }
  }
}

void Snapshot::copyBucket(const Model& model, int bucket) {
  const int products = shape_.neurons;
  Bucket& copy = buckets_[bucket];
  for (auto* weights : {&copy.byProduct, &copy.byHidden}) {
    weights->resize(static_cast<std::size_t>(products) * kHidden);
  }
  float* byProduct = copy.byProduct.data();
  float* byHidden = copy.byHidden.data();
  for (int product = 0; product < products; ++product) {
    for (int hidden = 0; hidden < kHidden; ++hidden) {
      byHidden[hidden * products + product] = byProduct[product * kHidden + hidden] =
          model.hiddenWeight(bucket, product, hidden);
    }
  }
  std::copy_n(model.at(model.hiddenBiasesAt(bucket)), kHidden, copy.biases.values.begin());
  std::copy_n(model.at(model.outputWeightsAt(bucket)), kHidden, copy.outputWeights.values.begin());
}

}  // namespace malpan
