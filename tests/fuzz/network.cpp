#include "nnue/network.hpp"

#include <cstdlib>
#include <memory>

#include "rules/move_list.hpp"
#include "search/evaluator.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

constexpr std::size_t kHeadLength = 12;

std::string withChecksum(std::string file) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : file) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  for (int shift = 0; shift < 32; shift += 8) file += static_cast<char>(hash >> shift);
  return file;
}

/// No mutation would hit on the right length, so the body is repeated until it fills the file.
std::string version1From(std::string_view input) {
  const auto byteAt = [input](std::size_t at) {
    return std::size_t{static_cast<std::uint8_t>(input[at])};
  };
  const std::size_t neurons = std::min<std::size_t>(byteAt(6) | byteAt(7) << 8, kMaxNeurons);
  const std::size_t length =
      10 + 2 * (neurons + neurons * 2 * kOutputBuckets + kOutputBuckets) + 768 * neurons;
  std::string file(input);
  while (file.size() < length) file += file.substr(10);
  file.resize(length);
  return withChecksum(file);
}

/// Likewise, a small network whose weights are the input's bytes.
std::string version2From(std::string_view input) {
  Network network({.neurons = kNeuronBlock, .narrowNeurons = kNeuronBlock}, kHighestCeiling);
  input = input.substr(0, kNeuronBlock);
  for (std::size_t i = 0; i < input.size(); ++i) {
    const int byte = (static_cast<std::uint8_t>(input[i]) ^ 0x80) - 128;
    network.biases[i] = static_cast<std::int16_t>(byte);
    network.hiddenWeights[i * 127] = static_cast<std::int16_t>(2 * byte);
    network.outputWeights[i] = static_cast<std::int16_t>(128 * byte);
    network.inputWeights[i * 2039] = static_cast<std::int8_t>(byte / 8);
  }
  return writeNetwork(network);
}

void expectSoundValues(const Network& network) {
  const auto evaluator = std::make_unique<Evaluator>();
  for (const Position& position : awkwardPositions().first(4)) {
    const Position next = position.after(*MoveList(position).begin());
    evaluator->begin(&network, position);
    evaluator->visit(1, next);
    const Centipawns updated = evaluator->evaluate(1);
    evaluator->begin(&network, next);
    expect(evaluator->evaluate(0) == updated, "an update gives what a fresh start does");
    expect(!isDecisive(updated), "no evaluation is a mate", std::to_string(updated));
  }
}

bool checkNetworkFile(std::string_view file) {
  const Result<Network> network = readNetwork(file);
  if (!network) {
    expectClear(network.error());
    return false;
  }
  expectSoundValues(*network);
  return true;
}

bool checkNetwork(std::string_view input) {
  if (checkNetworkFile(input) || checkNetworkFile(withChecksum(std::string(input)))) return true;
  if (input.size() <= kHeadLength) return false;
  if (input[4] == 1) return checkNetworkFile(version1From(input));

  const std::string file = version2From(input);
  if (const Result<Network> network = readNetwork(file)) {
    expect(writeNetwork(*network) == file, "a network is written as it was read");
  }
  // The input in place of some of its rows.
  std::string spliced = file.substr(0, file.size() - 4);
  spliced.replace(static_cast<std::uint8_t>(input.back()), input.size() - kHeadLength,
                  input.substr(kHeadLength));
  checkNetworkFile(withChecksum(spliced));
  return checkNetworkFile(file);
}

}  // namespace

Target networkTarget() {
  using namespace std::string_literals;
  return {.name = "network",
          .check = checkNetwork,
          .seeds = {"MLPN\1\0\x40\0\x7f\0\x7f\0\x81\xff\x10\0"s, "MLPN\1\0\0\1\x80\0\xff\0\0\0"s,
                    "MLPN\1\0\x80\0\1\0\1\xff\x7f\0"s,
                    "MLPN\2\0\x40\0\x40\0\x7f\0\x35\x10\xf7\x02\x63"s}};
}

}  // namespace malpan::fuzz
