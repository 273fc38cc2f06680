#include "nnue/accumulator.hpp"

namespace malpan {
namespace {

constexpr Inputs kNoInputs{};

/// The inputs that differ between two boards. A plain loop over each word's bits would be
/// mispredicted at every word, so these are written to have few branches.
class InputChanges {
 public:
  InputChanges(const Inputs& from, const Inputs& to) {
    listWide(from, to);
    listNarrow(from, to);
  }

  void apply(const Network& network, const Kernels& kernels, Perspective perspective,
             const std::int16_t* before, std::int16_t* sums) const {
    const std::int8_t* weights = network.inputWeights.data();
    const auto [neurons, narrowNeurons] = network.shape;
    kernels.update(sums, before, {weights, neurons, perspective.wideFlip()}, wide_[0].bits(),
                   wide_[1].bits());
    weights += std::ptrdiff_t{kWideInputs} * (neurons - narrowNeurons);
    kernels.updateNarrow(sums, {weights, narrowNeurons, perspective.narrowFlip()},
                         narrow_[0].bits(), narrow_[1].bits());
  }

 private:
  struct List {
    IntArray<int, kMostActiveInputs + kNarrowRows> numbers;
    int size;

    Bits bits() const { return {numbers.values.data(), static_cast<std::size_t>(size)}; }
  };

  /// Few words differ.
  void listWide(const Inputs& from, const Inputs& to) {
    std::uint32_t words = 0;
    for (int word = 0; word < Inputs::kWideWords; ++word) {
      words |= std::uint32_t{from.words[word] != to.words[word]} << word;
    }
    int added = 0;
    int removed = 0;
    for (; words != 0; words &= words - 1) {
      const int word = std::countr_zero(words);
      added = append<1>(wide_[0], added, word, to.words[word] & ~from.words[word]);
      removed = append<1>(wide_[1], removed, word, from.words[word] & ~to.words[word]);
    }
    wide_[0].size = added;
    wide_[1].size = removed;
  }

  void listNarrow(const Inputs& from, const Inputs& to) {
    int added = 0;
    int removed = 0;
    for (int word = Inputs::kWideWords; word < Inputs::kWords; ++word) {
      added = append<2>(narrow_[0], added, word, to.words[word] & ~from.words[word]);
      removed = append<2>(narrow_[1], removed, word, from.words[word] & ~to.words[word]);
    }
    const int size = (std::max(added, removed) + kNarrowRows - 1) / kNarrowRows * kNarrowRows;
    pad(narrow_[0], added, size);
    pad(narrow_[1], removed, size);
  }

  /// The first few are written whether they are there or not. Returns the new size.
  template <int Few>
  [[gnu::always_inline]] static int append(List& list, int size, int word, std::uint64_t bits) {
    const int end = size + std::popcount(bits);
    const int first = word * kSquareCount;
    for (int i = 0; i < Few; ++i, bits &= bits - 1)
      list.numbers[size++] = first + std::countr_zero(bits);
    for (; bits != 0; bits &= bits - 1) list.numbers[size++] = first + std::countr_zero(bits);
    return end;
  }

  /// With an input whose weights are zeros.
  [[gnu::always_inline]] static void pad(List& list, int filled, int size) {
    do {
      for (int i = 0; i < kNarrowRows; ++i) list.numbers[filled++] = kInputs;
    } while (filled < size);
    list.size = size;
  }

  /// The added and the removed.
  IntArray<List, 2> wide_;
  IntArray<List, 2> narrow_;
};

}  // namespace

void Accumulator::look(const Board& board) {
  board_ = board;
  perspectives_ = perspectivesOf(board);
  findInputs(board, inputs_);
}

void Accumulator::refresh(const Network& network, const Kernels& kernels, const Board& board) {
  look(board);
  const InputChanges all(kNoInputs, inputs_);
  for (const Side side : kSides) {
    all.apply(network, kernels, perspectives_[side], network.biases.data(),
              sums_[side].values.data());
  }
}

void Accumulator::update(const Network& network, const Kernels& kernels, const Board& board,
                         const Accumulator& before) {
  look(board);
  const InputChanges changed(before.inputs_, inputs_);
  for (const Side side : kSides) {
    std::int16_t* sums = sums_[side].values.data();
    if (perspectives_[side] == before.perspectives_[side]) {
      changed.apply(network, kernels, perspectives_[side], before.sums_[side].values.data(), sums);
    } else {
      InputChanges(kNoInputs, inputs_)
          .apply(network, kernels, perspectives_[side], network.biases.data(), sums);
    }
  }
}

int Accumulator::output(const Network& network, const Kernels& kernels, Side mover) const {
  const int bucket = outputBucketOf(board_);
  const int neurons = network.shape.neurons;
  alignas(64) IntArray<std::int16_t, kMaxNeurons> products;
  kernels.multiply(products.values.data(), sums_[mover].values.data(), neurons, network.ceiling);
  kernels.multiply(&products[neurons / 2], sums_[opponentOf(mover)].values.data(), neurons,
                   network.ceiling);
  HiddenSums sums;
  kernels.weigh(sums, products.values.data(), &network.hiddenWeights[network.placeOf(bucket, 0, 0)],
                neurons);

  const std::int16_t* biases = network.hiddenBiases.data() + std::ptrdiff_t{bucket} * kHidden;
  const std::int16_t* weights = network.outputWeights.data() + std::ptrdiff_t{bucket} * kSkip;
  const int one = network.ceiling * network.ceiling;
  // One division for all the hidden neurons.
  constexpr int kFraction = 24;
  const std::int64_t perUnit = (kHiddenUnit / kHiddenWeightUnit << kFraction) / one;
  int total = 0;
  for (int i = 0; i < kSkip; ++i) {
    const auto sum = static_cast<int>(sums[i] * perUnit >> kFraction) + biases[i];
    const int clipped = std::min(std::max(sum, 0), kHiddenUnit);
    total += (clipped * clipped >> 10) * weights[i];
  }
  return total / (kHiddenUnit * kHiddenUnit >> 10) + sums[kSkip] / one + biases[kSkip];
}

}  // namespace malpan
