#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "human/features.hpp"

namespace malpan {

/// A position's features are summed into a context. That and each move's features go through two
/// layers, to the move's logit. docs/dev/human-model.md has the file's format.
struct HumanModel {
  static constexpr int kContext = 128;
  static constexpr int kFirst = 96;
  static constexpr int kSecond = 32;

  // Where each table of weights begins.
  static constexpr int kPositionRows = 0;
  static constexpr int kSquareRows = kPositionRows + kPositionFeatures * kContext;
  static constexpr int kMoveRows = kSquareRows + kSquareFeatures * kContext;
  static constexpr int kContextRows = kMoveRows + kMoveFeatures * kFirst;
  static constexpr int kSecondRows = kContextRows + kContext * kFirst;
  static constexpr int kSecondBiases = kSecondRows + kSecond * kFirst;
  static constexpr int kOutputRow = kSecondBiases + kSecond;
  static constexpr int kWeights = kOutputRow + kSecond;

  /// What 1 is, in a weight and in a neuron.
  static constexpr int kUnit = 64;
  /// A neuron is clipped to this, so that no sum overflows.
  static constexpr int kCeiling = 16;
  /// The context's product with a move's squares is divided by this.
  static constexpr int kSquareDivisor = 4;

  /// A move's logit is this much larger than another's if it is e times as likely.
  static constexpr int kLogitUnit = kUnit * kUnit;

  /// One for each of `moves`, whose lookahead `values` has.
  std::vector<int> logits(const GameHistory& history, const MoveList& moves,
                          std::span<const MoveValues> values, int rating) const;

  std::vector<std::int8_t> weights;
};

/// Refuses anything but a whole, undamaged file that was made for this release's features.
Result<HumanModel> readHumanModel(std::string_view bytes);

std::string writeHumanModel(const HumanModel& model);

}  // namespace malpan
