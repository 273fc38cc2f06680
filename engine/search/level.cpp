#include "search/level.hpp"

#include <algorithm>

#include "base/int_array.hpp"

namespace malpan {
namespace {

// Spaced by matches between neighbours: run `make levels` after any change to the search.
constexpr IntArray<Style, Level::kHighest> kStyles{{{
    {.nodes = 200, .depth = 1, .blindness = {66, 90, 90}, .whim = 100, .seesTheObvious = false},
    {.nodes = 200, .depth = 1, .blindness = {50, 71, 71}, .whim = 92, .seesTheObvious = false},
    {.nodes = 300, .depth = 1, .blindness = {51, 94, 94}, .whim = 90},
    {.nodes = 400, .depth = 2, .blindness = {28, 42, 55}, .whim = 75},
    {.nodes = 500, .depth = 3, .blindness = {10, 17, 30}, .whim = 55},
    {.nodes = 720, .depth = 4, .blindness = {3, 8, 18}, .whim = 42},
    {.nodes = 1100, .blindness = {0, 1, 11}, .whim = 30},
    {.nodes = 2050, .blindness = {0, 0, 6}, .whim = 22},
    {.nodes = 4000, .blindness = {0, 0, 2}, .whim = 14},
    {.nodes = 8000},
    {.nodes = 60'000},
    {.nodes = 1'100'000},
}}};

constexpr int kMatesWithQueen = 3;
constexpr int kMatesWithRook = 5;
constexpr int kUsesNetwork = 10;

}  // namespace

Result<Level> Level::numbered(int number) {
  if (number < kLowest || number > kHighest) return Error{Cause::BadLevel, {.number = kHighest}};
  return Level(number);
}

Style Level::style() const { return kStyles[number_ - kLowest]; }

bool Level::usesNetwork() const { return number_ >= kUsesNetwork; }

std::optional<Style> Level::matingStyle(bool hasQueen) const {
  constexpr std::uint64_t kTechniqueNodes = 20'000;
  if (number_ < (hasQueen ? kMatesWithQueen : kMatesWithRook)) return std::nullopt;
  return Style{.nodes = std::max(style().nodes, kTechniqueNodes)};
}

Level Level::stepped(int steps) const {
  return Level(std::clamp(number_ + steps, kLowest, kHighest));
}

}  // namespace malpan
