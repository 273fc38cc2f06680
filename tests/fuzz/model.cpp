#include "base/checksum.hpp"
#include "human/prediction.hpp"
#include "rules/move_list.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

/// The input's bytes are its first weights, again and again, and the others are 0.
HumanModel modelFrom(std::string_view input, std::size_t count) {
  HumanModel model{.weights = std::vector<std::int8_t>(HumanModel::kWeights)};
  for (std::size_t i = 0; i < count; ++i) {
    model.weights[i] =
        std::max<std::int8_t>(static_cast<std::int8_t>(input[i % input.size()]), -127);
  }
  return model;
}

void expectEveryMove(const HumanModel& model, std::size_t choice) {
  const Position& position = awkwardPositions()[choice % 4];
  const std::vector<PredictedMove> moves =
      predict(model, nullptr, {.positions = {&position, 1}, .moves = {}}, 1500);
  expect(moves.size() == MoveList(position).size(), "each legal move has odds");
  expect(totalOdds(moves) > 0, "some move can be drawn");
}

bool checkModelFile(std::string_view file) {
  const Result<HumanModel> model = readHumanModel(file);
  if (model) {
    expectEveryMove(*model, file.size());
  } else {
    expectClear(model.error());
  }
  return static_cast<bool>(model);
}

/// No mutation would make a whole file. So after a "w" the input is a model's weights, and
/// otherwise it goes into a good file, at the place that its first byte gives.
bool checkModel(std::string_view input) {
  constexpr std::size_t kFewWeights = 3 * std::size_t{HumanModel::kContext};
  if (checkModelFile(input) || input.size() < 2) return false;
  const std::string_view rest = input.substr(1);
  if (input[0] == 'w') {
    expectEveryMove(modelFrom(rest, HumanModel::kWeights), input.size());
    const HumanModel model = modelFrom(rest, kFewWeights);
    const Result<HumanModel> read = readHumanModel(writeHumanModel(model));
    expect(read && read->weights == model.weights, "a model is read as it was written");
    return true;
  }
  static const std::string kGoodFile = writeHumanModel(modelFrom("Some weights", kFewWeights));
  std::string file = kGoodFile.substr(0, kGoodFile.size() - kChecksumBytes);
  file.replace(static_cast<std::uint8_t>(input[0]), rest.size(), rest);
  return checkModelFile(file + checksumOf(file));
}

}  // namespace

Target modelTarget() {
  return {.name = "model",
          .check = checkModel,
          .seeds = {"\1LPH", "w\x7f", "w\x81\x7f weights of every size \1\2\3"},
          .rounds = 12};
}

}  // namespace malpan::fuzz
