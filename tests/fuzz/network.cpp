#include "nnue/network.hpp"

#include <cstdlib>
#include <memory>

#include "rules/move_list.hpp"
#include "search/evaluator.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

constexpr std::size_t kHeadLength = 10;

/// No mutation would hit on the right length and checksum, so the input is taken as a head and a
/// body that is repeated until it fills the file.
std::string wholeFileFrom(std::string_view input) {
  const auto byteAt = [input](std::size_t at) {
    return std::size_t{static_cast<std::uint8_t>(input[at])};
  };
  const std::size_t neurons =
      std::min<std::size_t>(byteAt(6) | byteAt(7) << 8, kMaxNeurons + kNeuronBlock);
  const std::size_t length = kHeadLength +
                             2 * (neurons + neurons * 2 * kOutputBuckets + kOutputBuckets) +
                             kInputs * neurons;
  std::string file(input);
  while (file.size() < length) file += file.substr(kHeadLength);
  file.resize(length);

  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : file) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  for (int shift = 0; shift < 32; shift += 8) file += static_cast<char>(hash >> shift);
  return file;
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
  expect(writeNetwork(*network) == file, "a network is written as it was read");
  expectSoundValues(*network);
  return true;
}

bool checkNetwork(std::string_view input) {
  return checkNetworkFile(input) ||
         (input.size() > kHeadLength && checkNetworkFile(wholeFileFrom(input)));
}

}  // namespace

Target networkTarget() {
  using namespace std::string_literals;
  return {.name = "network",
          .check = checkNetwork,
          .seeds = {"MLPN\1\0\x40\0\x7f\0\x7f\0\x81\xff\x10\0"s, "MLPN\1\0\0\1\x80\0\xff\0"s,
                    "MLPN\1\0\x80\0\1\0\1\xff\x7f\0"s}};
}

}  // namespace malpan::fuzz
