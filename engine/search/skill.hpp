#pragma once

#include <cstdint>

#include "rules/position.hpp"
#include "search/level.hpp"

namespace malpan {

/// How a level is weakened for one move: the moves that it overlooks, and noise at the root. Noise
/// never gives material away: each such error is a move that it overlooked.
class Skill {
 public:
  /// Full strength: it sees everything and has no preferences.
  Skill() = default;
  Skill(Level level, std::uint64_t seed, const Position& root, Move previous);

  const SkillSettings& settings() const { return settings_; }
  bool seesEverything() const { return settings_.missRates.deeper == 0; }

  /// `previous` is the move that led to `position`, or `kNoMove`.
  bool overlooks(const Position& position, Move move, Move previous, int ply) const;

  /// What it adds to the value of a move at the root.
  Centipawns rootNoise(const Position& root, Move move) const;

 private:
  /// The same for a move wherever it occurs, as a blind spot is.
  int roll(Move move, std::uint64_t purpose, int bound) const;

  SkillSettings settings_;
  std::uint64_t seed_ = 0;
  Move previous_ = kNoMove;
};

}  // namespace malpan
