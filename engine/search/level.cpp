#include "search/level.hpp"

#include <algorithm>

#include "base/int_array.hpp"

namespace malpan {
namespace {

// Spaced by matches between neighbours: run `make levels` after any change to the search.
constexpr IntArray<Style, Level::kHighest> kStyles{{{
    {.nodes = 200, .depth = 1, .blindness = {45, 70, 70}, .whim = 90, .recaptures = false},
    {.nodes = 200, .depth = 1, .blindness = {25, 45, 50}, .whim = 80, .recaptures = false},
    {.nodes = 300, .depth = 1, .blindness = {20, 35, 45}, .whim = 70},
    {.nodes = 400, .depth = 2, .blindness = {10, 18, 35}, .whim = 60},
    {.nodes = 600, .depth = 3, .blindness = {5, 8, 25}, .whim = 45},
    {.nodes = 1000, .depth = 4, .blindness = {0, 3, 15}, .whim = 35},
    {.nodes = 2000, .blindness = {0, 0, 10}, .whim = 25},
    {.nodes = 4000, .blindness = {0, 0, 4}, .whim = 15},
    {.nodes = 10'000, .whim = 10},
    {.nodes = 40'000},
    {.nodes = 200'000},
    {.nodes = 1'400'000},
}}};

constexpr int kMatesWithQueen = 3;
constexpr int kMatesWithRook = 5;

}  // namespace

Result<Level> Level::numbered(int number) {
  if (number < kLowest || number > kHighest) return Error{Cause::BadLevel, {.number = kHighest}};
  return Level(number);
}

Style Level::style() const { return kStyles[number_ - kLowest]; }

std::optional<Style> Level::matingStyle(bool hasQueen) const {
  constexpr std::uint64_t kTechniqueNodes = 20'000;
  if (number_ < (hasQueen ? kMatesWithQueen : kMatesWithRook)) return std::nullopt;
  return Style{.nodes = std::max(style().nodes, kTechniqueNodes)};
}

Level Level::stepped(int steps) const {
  return Level(std::clamp(number_ + steps, kLowest, kHighest));
}

}  // namespace malpan
