#include "human/temperament.hpp"

#include <algorithm>

#include "base/int_array.hpp"
#include "human/persona.hpp"

namespace malpan {
namespace {

constexpr int kRatingStep = 400;
constexpr int kAnchors = 6;

// Set by `make human-figures`: run it after any change to the model, the search or the network.
constexpr IntArray<Temperament, kAnchors> kTemperaments{{{
    {.sharpness = 72, .care = 0, .nodes = 600},     // 400
    {.sharpness = 95, .care = 0, .nodes = 600},     // 800
    {.sharpness = 105, .care = 2, .nodes = 800},    // 1200
    {.sharpness = 110, .care = 10, .nodes = 1200},  // 1600
    {.sharpness = 115, .care = 25, .nodes = 2000},  // 2000
    {.sharpness = 120, .care = 60, .nodes = 3000},  // 2400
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
