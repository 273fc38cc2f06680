#include "nnue/network.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "cli/built_in_network.hpp"
#include "nnue/accumulator.hpp"
#include "nnue/causes.hpp"
#include "nnue/row_coding.hpp"
#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

constexpr LayerShape kSmall{.neurons = 64, .narrowNeurons = 64};

/// With weights over the whole of their ranges, for one input in every `stride`.
Network randomNetwork(LayerShape shape, int ceiling, int stride = 1) {
  Random random(7);
  const auto draw = [&random]<class Whole>(std::vector<Whole>& wholes, int first, int end,
                                           int largest) {
    for (Whole& whole : std::span(wholes.begin() + first, wholes.begin() + end)) {
      whole = static_cast<Whole>(random.below(2 * largest + 1) - largest);
    }
  };
  Network network(shape, ceiling);
  for (int input = 0; input < kInputs; input += stride) {
    draw(network.inputWeights, shape.offsetOf(input), shape.offsetOf(input + 1),
         largestWeightOf(input));
  }
  draw(network.biases, 0, shape.neurons, 300);
  draw(network.hiddenWeights, 0, (stride == 1 ? kOutputBuckets : 1) * kHidden * shape.neurons,
       kLargestHiddenWeight);
  draw(network.hiddenBiases, 0, kOutputBuckets * kHidden, 1000);
  draw(network.outputWeights, 0, kOutputBuckets * kSkip, kLargestBias);
  return network;
}

/// Quick to write.
Network sparseNetwork(LayerShape shape = kSmall, int ceiling = 50) {
  return randomNetwork(shape, ceiling, 97);
}

int outputOf(const Network& network, const Kernels& kernels, const Position& position) {
  Accumulator accumulator;
  accumulator.refresh(network, kernels, position.board());
  return accumulator.output(network, kernels, position.sideToMove());
}

TEST_CASE("A network's file reads back as it was written", "[network]") {
  Network network = sparseNetwork({.neurons = 128, .narrowNeurons = 64});
  network.scale.scores[Scale::kCount - 1] = 999;
  const Result<Network> read = readNetwork(writeNetwork(network));
  REQUIRE(read);
  CHECK(*read == network);
  CHECK(builtInNetwork());
}

TEST_CASE("A row that is like an earlier one takes few bits", "[network]") {
  const std::vector<std::int16_t> first = sparseNetwork().biases;
  std::vector<std::int16_t> second = first;
  for (std::int16_t& number : second) number = static_cast<std::int16_t>(-number / 2);
  second[3] = 20;
  RowWriter writer;
  writer.write(first);
  const std::size_t alone = writer.bytes().size();
  writer.write(second);
  CHECK(writer.bytes().size() < alone * 3 / 2);

  RowReader reader(writer.bytes());
  CHECK(std::ranges::equal(reader.read(64, 300), first));
  CHECK_FALSE(reader.isWhole());
  CHECK(std::ranges::equal(reader.read(64, 300), second));
  CHECK(reader.isWhole());
  reader.read(64, 300);
  CHECK_FALSE(reader.isWhole());
}

TEST_CASE("A file that is not a whole network is refused", "[network]") {
  const std::string whole = writeNetwork(sparseNetwork());
  for (const std::string& other :
       {std::string(), whole.substr(0, 9), "<!doctype html>" + whole, "MLPN\3" + whole.substr(5)}) {
    CHECK(failsWith(readNetwork(other), cause::kNotANetwork));
  }
  CHECK(failsWith(readNetwork(whole.substr(0, whole.size() - 1)), cause::kDamagedNetwork));
  CHECK(failsWith(readNetwork(whole + '\n'), cause::kDamagedNetwork));
  for (const std::size_t place : {std::size_t{6}, std::size_t{7}, std::size_t{8}, std::size_t{99},
                                  whole.size() / 2, whole.size() - 1}) {
    std::string changed = whole;
    changed[place] = static_cast<char>(changed[place] ^ 0x40);
    CHECK(failsWith(readNetwork(changed), cause::kDamagedNetwork));
  }
}

TEST_CASE("A network whose sums could overflow is refused, whatever its checksum", "[network]") {
  std::vector<Network> networks(5, sparseNetwork());
  networks[0].hiddenWeights.back() = kLargestHiddenWeight + 1;
  networks[1].biases[0] = -30'000;
  networks[2].inputWeights[static_cast<std::size_t>(kSmall.offsetOf(kWideInputs))] = 16;
  networks[3].scale.scores[0] = 400;
  networks[4].ceiling = kHighestCeiling + 1;
  for (const LayerShape shape :
       {LayerShape{48, 0}, LayerShape{kMaxNeurons + kNeuronBlock, 0}, LayerShape{64, 32}}) {
    networks.emplace_back(shape, 50);
  }
  networks.emplace_back(kSmall, 0);
  for (const Network& network : networks) {
    CHECK(failsWith(readNetwork(writeNetwork(network)), cause::kDamagedNetwork));
  }
}

TEST_CASE("The output is the skip's sum, and the weighted squares of the others", "[network]") {
  Network network(kSmall, 10);
  std::ranges::fill(network.biases, 5);
  const auto weightOf = [&network](int input, int neuron) -> std::int8_t& {
    return network.inputWeights.at(static_cast<std::size_t>(kSmall.offsetOf(input)) +
                                   static_cast<std::size_t>(neuron));
  };
  // Neuron 0 hears of a rook of one's own on b1, and neuron 33 that the other side has one rook.
  weightOf(6 * 64 + 1, 0) = 100;
  weightOf(kWideInputs + 64 + 13, 33) = -3;
  network.hiddenWeights[network.placeOf(0, 0, kSkip)] = 200;
  network.hiddenWeights[network.placeOf(0, 32 + 1, 2)] = 2 * kHiddenWeightUnit - 1;
  network.hiddenBiases[2] = kHiddenUnit * 3 / 10 + 2;
  network.hiddenBiases[kSkip] = 7;
  network.outputWeights[2] = 100;
  for (const Kernels& kernels : {plainKernels(), fastestKernels()}) {
    // 200 * 1 * 0.5 + 100 * (2 * 0.5 * 0.2 + 0.3)^2 + 7, however the board is turned.
    CHECK(outputOf(network, kernels, positionOf("k7/8/8/8/8/8/8/KR6 w - -")) == 132);
    CHECK(outputOf(network, kernels, positionOf("7k/8/8/8/8/8/8/6RK w - -")) == 132);
    CHECK(outputOf(network, kernels, positionOf("kr6/8/8/8/8/8/8/K7 b - -")) == 132);
    // 200 * 0.5 * 0.5 + 100 * (2 * 0.5 * 0.5 + 0.3)^2 + 7, rounded down.
    CHECK(outputOf(network, kernels, positionOf("k7/8/8/8/8/8/8/KR6 b - -")) == 120);
  }
}

TEST_CASE("The largest sums do not overflow", "[network]") {
  Network network({.neurons = kMaxNeurons, .narrowNeurons = kMaxNeurons}, kHighestCeiling);
  std::fill_n(network.inputWeights.begin(), network.shape.offsetOf(kInputs),
              largestWeightOf(kWideInputs));
  std::ranges::fill(network.hiddenWeights, kLargestHiddenWeight);
  std::ranges::fill(network.outputWeights, kLargestBias);
  for (const Kernels& kernels : {plainKernels(), fastestKernels()}) {
    CHECK(outputOf(network, kernels, positionOf(kStartFen)) == 512 * 255 + 15 * 16'384);
  }
}

TEST_CASE("A scale is straight between its knots, and the same for both sides", "[network]") {
  CHECK(Scale().normalise(77) == 77);
  const Scale scale{{{60, 100, 200, 300, 400, 500, 600, 900}}};
  CHECK(scale.normalise(0) == 0);
  CHECK(scale.normalise(15) == 30);
  CHECK(scale.normalise(-95) == -150);
  CHECK(scale.normalise(700) == 900);
  CHECK(scale.normalise(2000) == 2200);
}

TEST_CASE("Updates by the fastest kernels agree with sums made plainly afresh", "[network]") {
  const Network network = randomNetwork({.neurons = 192, .narrowNeurons = 128}, kHighestCeiling);
  const Kernels fastest = fastestKernels();
  int wrong = 0;
  const auto tryEveryMove = [&](const Position& position) {
    Accumulator before;
    before.refresh(network, fastest, position.board());
    for (const Move move : MoveList(position)) {
      const Position next = position.after(move);
      Accumulator after;
      after.update(network, fastest, next.board(), before);
      const int output = after.output(network, fastest, next.sideToMove());
      if (output != outputOf(network, plainKernels(), next)) ++wrong;
    }
  };
  // Castling, en passant, promotions, a king that crosses the middle, and Chess960's castling in
  // which king and rook change places.
  tryEveryMove(positionOf("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6"));
  tryEveryMove(positionOf("4rkr1/4p1p1/8/8/8/8/8/5KR1 w G -", RuleSet::Chess960));
  forRandomPositions(RuleSet::Chess960, 1, tryEveryMove);
  CHECK(wrong == 0);
}

#if defined(__wasm__)
TEST_CASE("The wasm has vector kernels", "[network]") {
  CHECK(fastestKernels().update != plainKernels().update);
}
#endif

}  // namespace
}  // namespace malpan
