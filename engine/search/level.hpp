#pragma once

#include <cstdint>
#include <optional>

#include "rules/error.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// How often an ordinary move goes unseen, in per cent, by where in the search it stands.
struct MissRates {
  int ownMoves = 0;
  int replies = 0;
  int deeper = 0;
};

/// How a level thinks. Nothing in it depends on time.
struct SkillSettings {
  std::uint64_t nodes = 0;
  int depth = kMaxPly;
  MissRates missRates{};
  /// The most noise that is added to the value of a root move.
  Centipawns noise = 0;
  /// Whether it always sees any recapture, and its own captures and checks.
  bool seesTheObvious = true;
};

class Level {
 public:
  static constexpr int kLowest = 1;
  static constexpr int kHighest = 12;

  static Result<Level> numbered(int number);

  int number() const { return number_; }
  SkillSettings settings() const;

  /// The lower levels are weak by design, and are the same players with the network or without.
  bool usesNetwork() const;

  /// How it thinks once the other side has no pieces, if it has learnt to mate with what it has.
  std::optional<SkillSettings> mopUpSettings(bool hasQueen) const;

  /// Stops at the lowest and the highest.
  Level stepped(int steps) const;

  bool operator==(const Level&) const = default;

 private:
  explicit Level(int number) : number_(number) {}

  int number_;
};

}  // namespace malpan
