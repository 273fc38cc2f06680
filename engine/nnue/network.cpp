#include "nnue/network.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/checksum.hpp"
#include "nnue/causes.hpp"
#include "nnue/row_coding.hpp"

namespace malpan {
namespace {

constexpr std::string_view kMark = "MLPN";
constexpr int kVersion = 2;
/// The mark, then the version and three more numbers.
constexpr std::size_t kHeadBytes = 12;

std::int16_t takeWord(std::string_view& bytes) {
  const int word = static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1]) << 8;
  bytes.remove_prefix(2);
  return static_cast<std::int16_t>(word);
}

bool isValid(LayerShape shape, int ceiling) {
  return shape.isValid() && ceiling > 0 && ceiling <= kHighestCeiling;
}

/// Calls `visit(width, largest, numberAt)` for each row of the file, in order.
template <class Weights, class Visit>
void forEachRow(Weights& network, const Visit& visit) {
  const auto whole = [&visit](auto& numbers, int first, int width, int largest) {
    visit(width, largest, [row = numbers.data() + first](int i) -> auto& { return row[i]; });
  };
  const LayerShape shape = network.shape;
  whole(network.scale.scores.values, 0, Scale::kCount, kLargestBias);
  whole(network.biases, 0, shape.neurons, kLargestBias);
  whole(network.hiddenBiases, 0, kOutputBuckets * kHidden, kLargestBias);
  whole(network.outputWeights, 0, kOutputBuckets * kSkip, kLargestBias);
  for (int row = 0; row < kOutputBuckets * kHidden; ++row) {
    visit(shape.neurons, kLargestHiddenWeight, [&](int product) -> auto& {
      return network.hiddenWeights[network.placeOf(row / kHidden, product, row % kHidden)];
    });
  }
  for (int input = 0; input < kInputs; ++input) {
    whole(network.inputWeights, shape.offsetOf(input), shape.widthOf(input),
          largestWeightOf(input));
  }
}

std::optional<Network> readVersion2(std::string_view bytes) {
  const LayerShape shape{.neurons = takeWord(bytes), .narrowNeurons = takeWord(bytes)};
  const int ceiling = takeWord(bytes);
  if (!isValid(shape, ceiling)) return std::nullopt;
  Network network(shape, ceiling);
  RowReader reader(bytes);
  forEachRow(network, [&reader](int width, int largest, const auto& numberAt) {
    int i = 0;
    for (const int number : reader.read(width, largest)) {
      numberAt(i++) = static_cast<std::remove_reference_t<decltype(numberAt(0))>>(number);
    }
  });
  if (!reader.isWhole() || !network.scale.isValid()) return std::nullopt;
  return network;
}

/// It had inputs for the pieces alone, and squared each neuron straight into the output. That is a
/// network of today's with each neuron twice, and only the skip.
std::optional<Network> readVersion1(std::string_view bytes) {
  constexpr int kPieceInputs = 768;
  constexpr int kHalf = kNeuronBlock / 2;
  const int neurons = takeWord(bytes);
  const int ceiling = takeWord(bytes);
  const LayerShape shape{.neurons = 2 * neurons};
  const int size = 2 * (neurons + kOutputBuckets * (2 * neurons + 1)) + kPieceInputs * neurons;
  if (!isValid(shape, ceiling) || bytes.size() != static_cast<std::size_t>(size)) {
    return std::nullopt;
  }
  Network network(shape, ceiling);
  bool inRange = true;
  const auto take = [&](int largest) {
    const std::int16_t word = takeWord(bytes);
    inRange &= std::abs(word) <= largest;
    return word;
  };
  const auto setTwice = [](auto* row, int neuron, auto value) {
    row += neuron + neuron / kHalf * kHalf;
    row[0] = row[kHalf] = value;
  };
  for (int i = 0; i < neurons; ++i) setTwice(network.biases.data(), i, take(kLargestBias));
  for (int i = 0; i < kOutputBuckets * shape.neurons; ++i) {
    network.hiddenWeights[network.placeOf(i / shape.neurons, i % shape.neurons, kSkip)] =
        take(kLargestHiddenWeight);
  }
  for (std::size_t i = kSkip; i < network.hiddenBiases.size(); i += kHidden) {
    network.hiddenBiases[i] = take(kLargestBias);
  }
  for (int i = 0; i < kPieceInputs * neurons; ++i) {
    setTwice(network.inputWeights.data() + shape.offsetOf(i % kPieceInputs), i / kPieceInputs,
             static_cast<std::int8_t>(bytes[static_cast<std::size_t>(i)]));
  }
  if (!inRange) return std::nullopt;
  return network;
}

}  // namespace

Network::Network(LayerShape size, int clippedAt)
    : shape(size),
      ceiling(clippedAt),
      inputWeights(static_cast<std::size_t>(size.offsetOf(kInputs + kInputsInPlane))),
      biases(static_cast<std::size_t>(size.neurons)),
      hiddenWeights(placeOf(kOutputBuckets, 0, 0)),
      hiddenBiases(std::size_t{kOutputBuckets} * kHidden),
      outputWeights(std::size_t{kOutputBuckets} * kSkip) {}

Result<Network> readNetwork(std::string_view bytes) {
  if (bytes.size() < kHeadBytes + kChecksumBytes || !bytes.starts_with(kMark)) {
    return Error{cause::kNotANetwork};
  }
  const std::string_view checked = bytes.substr(0, bytes.size() - kChecksumBytes);
  std::string_view rest = checked.substr(kMark.size());
  const int version = takeWord(rest);
  if (version != 1 && version != kVersion) return Error{cause::kNotANetwork};
  if (!bytes.ends_with(checksumOf(checked))) return Error{cause::kDamagedNetwork};
  std::optional<Network> network = version == 1 ? readVersion1(rest) : readVersion2(rest);
  if (!network) return Error{cause::kDamagedNetwork};
  return std::move(*network);
}

std::string writeNetwork(const Network& network) {
  std::string bytes(kMark);
  const auto [neurons, narrowNeurons] = network.shape;
  for (const int word : {kVersion, neurons, narrowNeurons, network.ceiling}) {
    bytes += {static_cast<char>(word), static_cast<char>(word >> 8)};
  }
  RowWriter writer;
  forEachRow(network, [&writer](int width, int /*largest*/, const auto& numberAt) {
    std::vector<std::int16_t> row(static_cast<std::size_t>(width));
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): the bytes are signed numbers
    for (int i = 0; std::int16_t& number : row) number = std::int16_t(numberAt(i++));
    writer.write(row);
  });
  bytes += writer.bytes();
  return bytes + checksumOf(bytes);
}

}  // namespace malpan
