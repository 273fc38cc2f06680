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

/// No mutation would make a whole file, so the first byte says where the others go in a good one.
bool checkModel(std::string_view input) {
  if (checkModelFile(input) || input.empty()) return false;
  expectEveryMove(modelFrom(input, HumanModel::kWeights), input.size());

  const HumanModel model = modelFrom(input, 3 * std::size_t{HumanModel::kContext});
  std::string file = writeHumanModel(model);
  const Result<HumanModel> read = readHumanModel(file);
  expect(read && read->weights == model.weights, "a model is read as it was written");

  file.resize(file.size() - kChecksumBytes);
  file.replace(static_cast<std::uint8_t>(input[0]), input.size() - 1, input.substr(1));
  return checkModelFile(file + checksumOf(file));
}

}  // namespace

Target modelTarget() {
  return {.name = "model", .check = checkModel, .seeds = {"\x7f", "\x81", "\1LP"}, .rounds = 6};
}

}  // namespace malpan::fuzz
