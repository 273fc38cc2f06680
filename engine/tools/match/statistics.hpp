#pragma once

#include <array>
#include <cstdint>

namespace malpan {

/// For the first engine, in half-points.
enum class GameScore : std::uint8_t { Loss, Draw, Win };

struct EloEstimate {
  double elo;
  /// The 95% interval. An end is infinite if the games cannot bound it.
  double low;
  double high;
};

/// A sequential test of "the lead is `elo0`" against "it is `elo1`", with 5% risk of either error.
struct Sprt {
  double elo0;
  double elo1;
};

enum class SprtVerdict : std::uint8_t { Open, Elo0, Elo1 };

/// A match's results. Each opening is played with both colours, and the pair is the unit: its two
/// games are not independent, and counting them as if they were would misstate the error.
class MatchScore {
 public:
  void addPair(GameScore first, GameScore second);

  int games() const { return games_[0] + games_[1] + games_[2]; }
  int count(GameScore score) const { return games_[static_cast<std::size_t>(score)]; }

  /// The first engine's share of the points, from 0 to 1.
  double share() const;
  EloEstimate elo() const;

  /// The logarithm of the likelihood ratio, by the normal approximation.
  double evidence(const Sprt& test) const;
  SprtVerdict verdict(const Sprt& test) const;

 private:
  /// Of a pair's share.
  double variance() const;

  std::array<int, 3> games_{};
  std::array<int, 5> pairs_{};
};

}  // namespace malpan
