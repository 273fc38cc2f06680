#include "tools/match/statistics.hpp"

#include <cmath>
#include <limits>

namespace malpan {
namespace {

double eloOf(double share) {
  if (share <= 0) return -std::numeric_limits<double>::infinity();
  if (share >= 1) return std::numeric_limits<double>::infinity();
  return 400 * std::log10(share / (1 - share));
}

double shareOf(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

void MatchScore::addPair(GameScore first, GameScore second) {
  const auto a = static_cast<std::size_t>(first);
  const auto b = static_cast<std::size_t>(second);
  ++games_[a];
  ++games_[b];
  ++pairs_[a + b];
}

double MatchScore::share() const {
  if (games() == 0) return 0.5;
  return (count(GameScore::Win) + count(GameScore::Draw) / 2.0) / games();
}

double MatchScore::variance() const {
  // One imagined pair, spread over all results, keeps a few equal results from seeming certain.
  double sum = 0;
  for (std::size_t points = 0; points < pairs_.size(); ++points) {
    sum += (pairs_[points] + 0.2) * std::pow(static_cast<double>(points) / 4 - share(), 2);
  }
  return sum / (games() / 2.0 + 1);
}

EloEstimate MatchScore::elo() const {
  const double margin = 1.96 * std::sqrt(variance() / (games() / 2.0));
  return {.elo = eloOf(share()), .low = eloOf(share() - margin), .high = eloOf(share() + margin)};
}

double MatchScore::evidence(const Sprt& test) const {
  const double share0 = shareOf(test.elo0);
  const double share1 = shareOf(test.elo1);
  return games() / 2.0 * (share1 - share0) * (2 * share() - share0 - share1) / (2 * variance());
}

SprtVerdict MatchScore::verdict(const Sprt& test) const {
  const double bound = std::log(0.95 / 0.05);
  if (evidence(test) >= bound) return SprtVerdict::Elo1;
  return evidence(test) <= -bound ? SprtVerdict::Elo0 : SprtVerdict::Open;
}

}  // namespace malpan
