#include "human/temperament.hpp"

#include <algorithm>

#include "base/int_array.hpp"
#include "human/persona.hpp"

namespace malpan {
namespace {

constexpr int kRatingStep = 200;
constexpr int kAnchors = 11;

// Check these with `make human-figures` after any change to the model, the search or the network.
constexpr IntArray<Temperament, kAnchors> kTemperaments{{{
    {.sharpness = 67, .care = 0, .nodes = 400},     // 400
    {.sharpness = 76, .care = 0, .nodes = 400},     // 600
    {.sharpness = 85, .care = 0, .nodes = 400},     // 800
    {.sharpness = 90, .care = 0, .nodes = 400},     // 1000
    {.sharpness = 95, .care = 0, .nodes = 400},     // 1200
    {.sharpness = 98, .care = 2, .nodes = 450},     // 1400
    {.sharpness = 103, .care = 6, .nodes = 500},    // 1600
    {.sharpness = 106, .care = 13, .nodes = 600},   // 1800
    {.sharpness = 110, .care = 28, .nodes = 750},   // 2000
    {.sharpness = 114, .care = 50, .nodes = 1000},  // 2200
    {.sharpness = 120, .care = 92, .nodes = 1400},  // 2400
}}};

}  // namespace

Temperament temperamentAt(int rating) {
  const int below = std::min((rating - Persona::kLowestRating) / kRatingStep, kAnchors - 2);
  const int beyond = rating - Persona::kLowestRating - below * kRatingStep;
  const auto blend = [&](int Temperament::* figure) {
    return (kTemperaments[below].*figure * (kRatingStep - beyond) +
            kTemperaments[below + 1].*figure * beyond + kRatingStep / 2) /
           kRatingStep;
  };
  return {.sharpness = blend(&Temperament::sharpness),
          .care = blend(&Temperament::care),
          .nodes = blend(&Temperament::nodes)};
}

}  // namespace malpan
