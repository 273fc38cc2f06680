#include "nnue/network.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "cli/built_in_network.hpp"
#include "nnue/accumulator.hpp"
#include "nnue/causes.hpp"
#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// With weights over the whole of their ranges.
Network randomNetwork(int neurons, int ceiling) {
  Random random(7);
  const auto draw = [&random]<class Whole>(std::vector<Whole>& wholes, int count, int largest) {
    wholes.resize(static_cast<std::size_t>(count));
    for (Whole& whole : wholes) whole = static_cast<Whole>(random.below(2 * largest + 1) - largest);
  };
  Network network{.neurons = neurons, .ceiling = ceiling};
  draw(network.inputWeights, kInputs * neurons, 127);
  draw(network.biases, neurons, 300);
  draw(network.outputWeights, 2 * kOutputBuckets * neurons, kLargestOutputWeight);
  draw(network.outputBiases, kOutputBuckets, 100);
  return network;
}

int outputOf(const Network& network, const Kernels& kernels, const Position& position) {
  Accumulator accumulator;
  accumulator.refresh(network, kernels, position.board());
  return accumulator.output(network, kernels, position.sideToMove());
}

TEST_CASE("A network's file reads back as it was written", "[network]") {
  const Network network = randomNetwork(128, 50);
  const Result<Network> read = readNetwork(writeNetwork(network));
  REQUIRE(read);
  CHECK(*read == network);
  REQUIRE(builtInNetwork());
  CHECK((writeNetwork(*builtInNetwork()) == builtInNetworkFile()));
  CHECK(writeNetwork(randomNetwork(kMaxNeurons, 1)).size() <= kLongestNetworkFile);
}

TEST_CASE("A file that is not a whole network is refused", "[network]") {
  const std::string whole = writeNetwork(randomNetwork(64, 50));
  for (const std::string& other :
       {std::string(), whole.substr(0, 9), "<!doctype html>" + whole, "MLPN\2" + whole.substr(5)}) {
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
  Network heavy = randomNetwork(64, 50);
  heavy.outputWeights.back() = kLargestOutputWeight + 1;
  Network biased = randomNetwork(64, 50);
  biased.biases[0] = -30'000;
  for (const Network& network :
       {heavy, biased, randomNetwork(64, 0), randomNetwork(64, kHighestCeiling + 1),
        randomNetwork(48, 50), randomNetwork(kMaxNeurons + kNeuronBlock, 50)}) {
    CHECK(failsWith(readNetwork(writeNetwork(network)), cause::kDamagedNetwork));
  }
}

TEST_CASE("The output is the weighted squares of the clipped sums", "[network]") {
  Network network = randomNetwork(64, 10);
  std::ranges::fill(network.inputWeights, 0);
  std::ranges::fill(network.biases, -1);
  // Neuron 0 hears of a rook of one's own on b1, and neuron 1 of the other side's on b8.
  network.inputWeights[std::size_t{64} * (6 * 64 + 1)] = 6;
  network.inputWeights[std::size_t{64} * (7 * 64 + 57) + 1] = 100;
  network.outputWeights[0] = 200;
  network.outputWeights[64 + 1] = 30;
  network.outputBiases[0] = 7;
  for (const Kernels& kernels : {plainKernels(), fastestKernels()}) {
    // 200 * 0.5 * 0.5 + 30 * 1 * 1 + 7, however the board is turned.
    CHECK(outputOf(network, kernels, positionOf("k7/8/8/8/8/8/8/KR6 w - -")) == 87);
    CHECK(outputOf(network, kernels, positionOf("7k/8/8/8/8/8/8/6RK w - -")) == 87);
    CHECK(outputOf(network, kernels, positionOf("kr6/8/8/8/8/8/8/K7 b - -")) == 87);
    CHECK(outputOf(network, kernels, positionOf("7k/8/8/8/8/8/8/KR6 w - -")) == 57);
  }
}

TEST_CASE("The largest sums do not overflow", "[network]") {
  Network network = randomNetwork(kMaxNeurons, kHighestCeiling);
  std::ranges::fill(network.inputWeights, 127);
  std::ranges::fill(network.outputWeights, kLargestOutputWeight);
  network.outputBiases.back() = 0;
  for (const Kernels& kernels : {plainKernels(), fastestKernels()}) {
    CHECK(outputOf(network, kernels, positionOf(kStartFen)) == 2 * 256 * 255);
  }
}

TEST_CASE("Updates by the fastest kernels agree with sums made plainly afresh", "[network]") {
  const Network network = randomNetwork(192, kHighestCeiling);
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
