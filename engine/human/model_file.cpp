#include <algorithm>

#include "base/checksum.hpp"
#include "human/causes.hpp"
#include "human/human_model.hpp"
#include "nnue/row_coding.hpp"

namespace malpan {
namespace {

/// The last two bytes are the version, which changes with the features.
constexpr std::string_view kHumanModelHead{"MLPH\1\0", 6};

int widthOfRowAt(int weight) {
  if (weight < HumanModel::kMoveRows) return HumanModel::kContext;
  return weight < HumanModel::kSecondBiases ? HumanModel::kFirst : HumanModel::kSecond;
}

}  // namespace

Result<HumanModel> readHumanModel(std::string_view bytes) {
  const Error refusal{cause::kNotAHumanModel};
  if (!bytes.starts_with(kHumanModelHead)) return refusal;
  const std::string_view checked = bytes.substr(0, bytes.size() - kChecksumBytes);
  if (checked.size() < kHumanModelHead.size() || !bytes.ends_with(checksumOf(checked))) {
    return refusal;
  }
  RowReader reader(checked.substr(kHumanModelHead.size()));
  HumanModel model{.weights = std::vector<std::int8_t>(HumanModel::kWeights)};
  for (int first = 0; first < HumanModel::kWeights; first += widthOfRowAt(first)) {
    std::ranges::transform(reader.read(widthOfRowAt(first), 127), model.weights.begin() + first,
                           [](std::int16_t weight) { return static_cast<std::int8_t>(weight); });
  }
  if (!reader.isWhole()) return refusal;
  return model;
}

std::string writeHumanModel(const HumanModel& model) {
  RowWriter writer;
  for (int first = 0; first < HumanModel::kWeights; first += widthOfRowAt(first)) {
    const auto row = model.weights.begin() + first;
    writer.write(std::vector<std::int16_t>(row, row + widthOfRowAt(first)));
  }
  const std::string bytes = std::string(kHumanModelHead) + writer.bytes();
  return bytes + checksumOf(bytes);
}

}  // namespace malpan
