#include "nnue/network.hpp"

#include <algorithm>
#include <cstdlib>

#include "nnue/causes.hpp"

namespace malpan {
namespace {

constexpr std::string_view kMark = "MLPN";
constexpr int kVersion = 1;
/// The mark, then the version, the neurons and the ceiling.
constexpr std::size_t kHeadBytes = 10;
constexpr std::size_t kChecksumBytes = 4;
constexpr int kLargestBias = 16'384;

/// FNV-1a, which notices any change to a single byte.
std::string checksumOf(std::string_view bytes) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  std::string text;
  for (int shift = 0; shift < 32; shift += 8) text += static_cast<char>(hash >> shift);
  return text;
}

void putWord(std::string& bytes, int word) {
  bytes += static_cast<char>(word);
  bytes += static_cast<char>(word >> 8);
}

std::int16_t takeWord(std::string_view& bytes) {
  const int word = static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1]) << 8;
  bytes.remove_prefix(2);
  return static_cast<std::int16_t>(word);
}

/// False if any is larger than `largest`.
bool takeWords(std::string_view& bytes, std::vector<std::int16_t>& words, int count, int largest) {
  words.resize(static_cast<std::size_t>(count));
  for (std::int16_t& word : words) {
    word = takeWord(bytes);
    if (std::abs(word) > largest) return false;
  }
  return true;
}

/// Where a weight of the file belongs. The file has all of one neuron's together.
std::size_t placeOf(int index, int neurons) {
  const int place = index % kInputs * neurons + index / kInputs;
  return static_cast<std::size_t>(place);
}

}  // namespace

Result<Network> readNetwork(std::string_view bytes) {
  if (bytes.size() < kHeadBytes + kChecksumBytes || !bytes.starts_with(kMark)) {
    return Error{cause::kNotANetwork};
  }
  std::string_view rest = bytes.substr(kMark.size());
  if (takeWord(rest) != kVersion) return Error{cause::kNotANetwork};
  Network network;
  const int neurons = network.neurons = takeWord(rest);
  network.ceiling = takeWord(rest);
  const int words = neurons + 2 * kOutputBuckets * neurons + kOutputBuckets;
  const int weights = kInputs * neurons;
  const bool whole =
      neurons > 0 && neurons <= kMaxNeurons && neurons % kNeuronBlock == 0 && network.ceiling > 0 &&
      network.ceiling <= kHighestCeiling &&
      rest.size() == static_cast<std::size_t>(2 * words + weights) + kChecksumBytes &&
      bytes.ends_with(checksumOf(bytes.substr(0, bytes.size() - kChecksumBytes))) &&
      takeWords(rest, network.biases, neurons, kLargestBias) &&
      takeWords(rest, network.outputWeights, 2 * kOutputBuckets * neurons, kLargestOutputWeight) &&
      takeWords(rest, network.outputBiases, kOutputBuckets, kLargestBias);
  if (!whole) return Error{cause::kDamagedNetwork};

  network.inputWeights.resize(static_cast<std::size_t>(weights));
  for (int i = 0; i < weights; ++i) {
    network.inputWeights[placeOf(i, neurons)] =
        static_cast<std::int8_t>(rest[static_cast<std::size_t>(i)]);
  }
  return network;
}

std::string writeNetwork(const Network& network) {
  std::string bytes(kMark);
  for (const int word : {kVersion, network.neurons, network.ceiling}) putWord(bytes, word);
  for (const auto* words : {&network.biases, &network.outputWeights, &network.outputBiases}) {
    for (const int word : *words) putWord(bytes, word);
  }
  for (int i = 0; i < kInputs * network.neurons; ++i) {
    bytes += static_cast<char>(network.inputWeights[placeOf(i, network.neurons)]);
  }
  return bytes + checksumOf(bytes);
}

}  // namespace malpan
