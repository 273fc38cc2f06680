#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "insights/baseline.hpp"
#include "insights/findings.hpp"
#include "insights/significance.hpp"

// What one player's reviewed games add up to. docs/dev/coach.md has the method.
namespace malpan {

struct OwnGame {
  /// What examples and groups call it.
  int number;
  Side side;
  GameFindings findings;

  const SideFindings& own() const { return findings.sides[side]; }
};

struct ExampleMove {
  int game;
  int ply;
  /// What there is to learn from it. It only ranks one against another.
  int worth;
};

/// How often something happened, set against how often it might have been expected to.
struct Frequency {
  int count = 0;
  int chances = 0;
  double expected = 0;
  /// In points of Win%, all together.
  int loss = 0;
  /// In standard deviations, and positive for the worse.
  double deviation = 0;
  Comparison comparison = Comparison::TooFew;
  /// Every one, the most instructive first.
  std::vector<ExampleMove> examples{};
};

struct TopicFigures : Frequency {
  /// The points of Win% lost beyond what peers would lose. Below 0 where they would lose more.
  double cost = 0;
  /// The later half of the games against the earlier.
  Comparison trend = Comparison::TooFew;
};

struct GameGroup {
  std::vector<const OwnGame*> games{};
  /// Losses, draws and wins.
  std::array<int, 3> results{};
  /// In tenths.
  std::optional<int> accuracy{};
  /// Its results against those of the other games.
  Comparison comparison = Comparison::TooFew;
};

struct Period : GameGroup {
  /// Each has only its count, its chances and what is expected.
  ByTopic<Frequency> topics{};
};

enum class RatingSource : std::uint8_t { Given, Converted, Estimated };

inline constexpr std::array<std::string_view, 3> kRatingSourceNames{"given", "converted",
                                                                    "estimated"};

/// It points into the games that it was made from.
struct PlayerReport {
  GameGroup all;
  /// How many of them are like the peers' games.
  int compared = 0;
  /// The middle one. Each game is compared at its own.
  int rating = 0;
  RatingSource ratingSource = RatingSource::Given;

  ByTopic<TopicFigures> topics{};
  /// Those that are worse beyond chance, the costliest first.
  std::vector<Topic> weaknesses{};
  /// Up to three: the weaknesses, and then the causes that lose most.
  std::vector<Topic> priorities{};
  /// What compares best, even if that is within chance.
  std::optional<Topic> strength{};

  /// Each is expected at the rate of the considered moves.
  std::array<Frequency, kTempoNames.size()> tempos{};
  GameGroup lostOnTime{};
  /// The games of each have one side, or one side and opening, or one speed. The largest is first.
  std::vector<GameGroup> colours{};
  std::vector<GameGroup> openings{};
  std::vector<GameGroup> speeds{};
  /// The dated games in equal runs, the oldest first.
  std::vector<Period> periods{};
  Comparison accuracyTrend = Comparison::TooFew;
};

/// `rating` serves if no game has one. Without that too, it is estimated from the mistakes.
PlayerReport reportOn(std::span<const OwnGame> games, const Baseline& baseline,
                      std::optional<int> rating = {});

}  // namespace malpan
