#include "tools/training/backpropagation.hpp"

#include <algorithm>
#include <numeric>

namespace malpan {
namespace {

/// A gradient of the first layer is a whole number of these, and few enough for `kSummable` to fit
/// 16 bits. Hardly any reaches the limit.
constexpr float kGradientStep = 1.0F / 16'384;
constexpr int kSummable = 32;
constexpr float kLargestGradient = 1023;

constexpr int kHalfBlock = kNeuronBlock / 2;

/// The eight neurons from `first` on, clipped.
Floats clippedAt(const Block& sums, int first) {
  const Shorts both = sums.vectors[first / (2 * kLanes)];
  const Ints lanes = first / kLanes % 2 == 0 ? evenLanes(both) : oddLanes(both);
  return clampLanes(toFloats(lanes) * (1 / Snapshot::kOne), 0, 1);
}

/// What passes back through a neuron, which is nothing if it was clipped.
Floats throughClipping(Floats clipped, Floats gradient) {
  const Floats steps =
      clampLanes(gradient * (1 / kGradientStep), -kLargestGradient, kLargestGradient);
  return clipped * (1 - clipped) > 0 ? steps : 0;
}

}  // namespace

Backpropagation::Backpropagation(const Snapshot& weights) : weights_(weights) {}

double Backpropagation::run(std::span<const Sample> samples, Model* gradients) {
  double loss = 0;
  for (std::size_t done = 0; done < samples.size(); done += kGroup) {
    describe(samples.subspan(done, std::min<std::size_t>(kGroup, samples.size() - done)));
    for (int block = 0; block < blocks(); ++block) sumInputs(block);
    for (int first = 0, end = 1; first < size_; ++end) {
      if (end < size_ && end - first < kTile && examples_[end].bucket == examples_[first].bucket) {
        continue;
      }
      loss += runTile(first, end - first, gradients);
      first = end;
    }
    if (gradients == nullptr) continue;
    listByInput();
    for (int block = 0; block < blocks(); ++block) addInputGradients(block, *gradients);
  }
  return loss;
}

/// In the order of their buckets.
void Backpropagation::describe(std::span<const Sample> group) {
  size_ = static_cast<int>(group.size());
  IntArray<int, kMaxPieces + 2> places{};
  for (const Sample& sample : group) ++places[sample.pieces() + 1];
  std::partial_sum(places.values.begin(), places.values.end(), places.values.begin());

  for (const Sample& sample : group) {
    Example& example = examples_[places[sample.pieces()]++];
    const Board board = sample.board();
    const BySide<Perspective> perspectives = perspectivesOf(board);
    Inputs inputs;
    findInputs(board, inputs);
    int count = 0;
    example.inputs[count++].fill(Snapshot::kBiasInput);
    for (int word = 0; word < Inputs::kWords; ++word) {
      if (word == Inputs::kWideWords) example.wide = count;
      const auto firstInput = [&](Side side) {
        const Perspective view = perspectives[side];
        return word * kSquareCount ^
               (word < Inputs::kWideWords ? view.wideFlip() : view.narrowFlip());
      };
      const int ours = firstInput(Side::White);
      const int theirs = firstInput(Side::Black);
      for (const Square bit : Bitboard(inputs.words[word])) {
        example.inputs[count++] = {static_cast<std::uint16_t>(ours ^ bit.index()),
                                   static_cast<std::uint16_t>(theirs ^ bit.index())};
      }
    }
    example.all = count;
    example.bucket = outputBucketOf(board);
    example.target = targetOf(sample);
  }
}

void Backpropagation::sumInputs(int block) {
  const Block* rows = weights_.inputWeights(block);
  for (int i = 0; i < size_; ++i) {
    const Example& example = examples_[i];
    const int count = isNarrow(block) ? example.all : example.wide;
    Block ours{};
    Block theirs{};
    for (int each = 0; each < count; ++each) {
      ours += rows[example.inputs[each][0]];
      theirs += rows[example.inputs[each][1]];
    }
    sums_[block][2 * i] = ours;
    sums_[block][2 * i + 1] = theirs;
  }
}

double Backpropagation::runTile(int first, int count, Model* gradients) {
  const int number = examples_[first].bucket;
  const Snapshot::Bucket& bucket = weights_.bucket(number);
  double loss = 0;
  for (int i = 0; i < count; ++i) {
    activate(first + i, products_[i]);
    Hidden hidden = sumProducts(bucket, products_[i]);
    float output = hidden[kSkip];
    for (int each = 0; each < kSkip; ++each) {
      hidden[each] = std::min(std::max(hidden[each], 0.0F), 1.0F);
      output += hidden[each] * hidden[each] * bucket.outputWeights[each];
    }
    const float guess = sigmoid(output);
    const float error = guess - examples_[first + i].target;
    loss += error * error;
    if (gradients == nullptr) continue;

    const float gradient = 2 * error * guess * (1 - guess);
    float* ofOutputWeights = gradients->at(gradients->outputWeightsAt(number));
    float* ofBiases = gradients->at(gradients->hiddenBiasesAt(number));
    Hidden& ofHidden = ofHidden_[i];
    for (int each = 0; each < kSkip; ++each) {
      const float slope = 2 * gradient * hidden[each] * bucket.outputWeights[each];
      ofOutputWeights[each] += gradient * hidden[each] * hidden[each];
      ofHidden[each] = slope * static_cast<float>(hidden[each] < 1);
    }
    ofHidden[kSkip] = gradient;
    for (int each = 0; each < kHidden; ++each) ofBiases[each] += ofHidden[each];
    passBack(first + i, bucket, ofHidden);
  }
  if (gradients != nullptr) {
    addHiddenGradients(count, gradients->at(gradients->hiddenWeightsAt(number)));
  }
  return loss;
}

void Backpropagation::activate(int example, Products& products) const {
  for (int side = 0; side < 2; ++side) {
    for (int block = 0; block < blocks(); ++block) {
      const Block& sums = sums_[block][2 * example + side];
      for (int i = 0; i < kHalfBlock; i += kLanes) {
        storeLanes(&products[(side * blocks() + block) * kHalfBlock + i],
                   clippedAt(sums, i) * clippedAt(sums, kHalfBlock + i));
      }
    }
  }
}

Backpropagation::Hidden Backpropagation::sumProducts(const Snapshot::Bucket& bucket,
                                                     const Products& products) const {
  // Several sums at once, so that no addition waits for the one before.
  constexpr int kChains = 4;
  IntArray<Floats, 2 * kChains> sums{};
  const float* weights = bucket.byProduct.data();
  for (int product = 0; product < weights_.shape().neurons; product += kChains) {
    for (int i = 0; i < 2 * kChains; ++i, weights += kLanes) {
      sums[i] += products[product + i / 2] * loadFloats(weights);
    }
  }
  Hidden hidden = bucket.biases;
  for (int i = 0; i < 2 * kChains; ++i) addLanes(&hidden[i % 2 * kLanes], sums[i]);
  return hidden;
}

void Backpropagation::passBack(int example, const Snapshot::Bucket& bucket,
                               const Hidden& ofHidden) {
  constexpr int kVectors = kHalfBlock / kLanes;
  const std::ptrdiff_t products = weights_.shape().neurons;
  for (int block = 0; block < blocks(); ++block) {
    IntArray<IntArray<Floats, kVectors>, 2> ofProducts{};
    const float* weights = bucket.byHidden.data() + std::ptrdiff_t{block} * kHalfBlock;
    for (int hidden = 0; hidden < kHidden; ++hidden, weights += products) {
      for (int i = 0; i < kVectors; ++i) {
        const float* ours = weights + std::ptrdiff_t{i} * kLanes;
        ofProducts[0][i] += ofHidden[hidden] * loadFloats(ours);
        ofProducts[1][i] += ofHidden[hidden] * loadFloats(ours + products / 2);
      }
    }
    for (int side = 0; side < 2; ++side) {
      Block& sums = sums_[block][2 * example + side];
      IntArray<Floats, 2 * kVectors> ofSums;
      for (int i = 0; i < kVectors; ++i) {
        const Floats left = clippedAt(sums, i * kLanes);
        const Floats right = clippedAt(sums, kHalfBlock + i * kLanes);
        ofSums[i] = throughClipping(left, ofProducts[side][i] * right);
        ofSums[kVectors + i] = throughClipping(right, ofProducts[side][i] * left);
      }
      for (int i = 0; i < kVectors; ++i) {
        sums.vectors[i] = packLanes(ofSums[2 * i], ofSums[2 * i + 1]);
      }
    }
  }
}

void Backpropagation::addHiddenGradients(int count, float* gradients) const {
  constexpr int kAtOnce = 4;
  for (int product = 0; product < weights_.shape().neurons; product += kAtOnce) {
    IntArray<Floats, 2 * kAtOnce> sums{};
    for (int example = 0; example < count; ++example) {
      for (int i = 0; i < 2 * kAtOnce; ++i) {
        sums[i] +=
            products_[example][product + i / 2] * loadFloats(&ofHidden_[example][i % 2 * kLanes]);
      }
    }
    for (int i = 0; i < 2 * kAtOnce; ++i, gradients += kLanes) addLanes(gradients, sums[i]);
  }
}

void Backpropagation::listByInput() {
  const auto forEachInput = [this](const auto& visit) {
    for (int i = 0; i < size_; ++i) {
      for (int each = 0; each < examples_[i].all; ++each) {
        visit(examples_[i].inputs[each][0], 2 * i);
        visit(examples_[i].inputs[each][1], 2 * i + 1);
      }
    }
  };
  fedEnds_ = {};
  forEachInput([this](int input, int /*place*/) { ++fedEnds_[input + 1]; });
  std::partial_sum(fedEnds_.values.begin(), fedEnds_.values.end(), fedEnds_.values.begin());
  forEachInput([this](int input, int place) {
    fed_[fedEnds_[input]++] = static_cast<std::uint16_t>(place);
  });
}

/// Input by input, so that a sum is made in registers and written once.
void Backpropagation::addInputGradients(int block, Model& gradients) const {
  const LayerShape shape = weights_.shape();
  for (int input = 0; input <= Snapshot::kBiasInput; ++input) {
    if (input == kWideInputs && !isNarrow(block)) input = Snapshot::kBiasInput;
    float* row = gradients.at(shape.offsetOf(input) + block * kNeuronBlock);
    // A few rows ahead, since gradients do not fit the cache.
    for (int i = 0; i < kNeuronBlock; i += 2 * kLanes)
      __builtin_prefetch(row + i + 4 * shape.widthOf(input), 1);
    for (int next = input == 0 ? 0 : fedEnds_[input - 1]; next < fedEnds_[input];) {
      Block sum{};
      for (const int end = std::min(next + kSummable, fedEnds_[input]); next < end; ++next) {
        sum += sums_[block][fed_[next]];
      }
      float* to = row;
      for (const Shorts vector : sum.vectors.values) {
        addLanes(to, toFloats(evenLanes(vector)) * kGradientStep);
        addLanes(to + kLanes, toFloats(oddLanes(vector)) * kGradientStep);
        to += std::ptrdiff_t{2} * kLanes;
      }
    }
  }
}

}  // namespace malpan
