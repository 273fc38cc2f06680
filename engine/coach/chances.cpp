#include "coach/chances.hpp"

#include <algorithm>
#include <cmath>

namespace malpan {
namespace {

constexpr Centipawns kLargestCounted = 1000;

/// For powers within ±5. `std::exp` differs between libraries, and brings a table into the wasm.
double exponential(double power) {
  constexpr int kSquarings = 10;
  const double small = power / (1 << kSquarings);
  double value = 1 + small * (1 + small / 2 * (1 + small / 3));
  for (int i = 0; i < kSquarings; ++i) value *= value;
  return value;
}

}  // namespace

Percent winChance(Centipawns value) {
  return 100 /
         (1 + exponential(-0.00368208 * std::clamp(value, -kLargestCounted, kLargestCounted)));
}

int inTenths(Percent percent) { return static_cast<int>(std::floor(percent * 10 + 0.5)); }

Percent moveAccuracy(Percent lost) {
  return std::clamp(103.1668 * exponential(-0.04354 * lost) - 3.1669 + 1, 0.0, 100.0);
}

double volatilityAt(std::span<const Percent> chances, std::size_t move) {
  const std::size_t size = std::clamp<std::size_t>((chances.size() - 1) / 10, 2, 8);
  // The window ends just after the move, unless the game is still too young for that.
  const std::span<const Percent> window = chances.subspan(std::max(move + 2, size) - size, size);
  const auto count = static_cast<double>(size);
  double mean = 0;
  for (const Percent chance : window) mean += chance / count;
  double variance = 0;
  for (const Percent chance : window) variance += (chance - mean) * (chance - mean) / count;
  return std::clamp(std::sqrt(variance), 0.5, 12.0);
}

Percent gameAccuracy(std::span<const WeightedMove> moves) {
  double weighted = 0;
  double weights = 0;
  double reciprocals = 0;
  for (const auto& [accuracy, volatility] : moves) {
    weighted += accuracy * volatility;
    weights += volatility;
    reciprocals += 1 / std::max(accuracy, 1.0);
  }
  return (weighted / weights + static_cast<double>(moves.size()) / reciprocals) / 2;
}

}  // namespace malpan
