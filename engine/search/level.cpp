#include "search/level.hpp"

#include <algorithm>

#include "base/int_array.hpp"
#include "search/causes.hpp"

namespace malpan {
namespace {

// Spaced by matches between neighbours: run `make levels` after any change to the search.
constexpr IntArray<SkillSettings, Level::kHighest> kSettings{{{
    {.nodes = 200, .depth = 1, .missRates = {66, 90, 90}, .noise = 100, .seesTheObvious = false},
    {.nodes = 200, .depth = 1, .missRates = {50, 71, 71}, .noise = 92, .seesTheObvious = false},
    {.nodes = 300, .depth = 1, .missRates = {52, 94, 94}, .noise = 90},
    {.nodes = 400, .depth = 2, .missRates = {28, 42, 55}, .noise = 75},
    {.nodes = 500, .depth = 3, .missRates = {10, 17, 30}, .noise = 55},
    {.nodes = 720, .depth = 4, .missRates = {3, 8, 18}, .noise = 42},
    {.nodes = 880, .missRates = {0, 1, 11}, .noise = 30},
    {.nodes = 1540, .missRates = {0, 0, 6}, .noise = 22},
    {.nodes = 2600, .missRates = {0, 0, 2}, .noise = 14},
    {.nodes = 3500},
    {.nodes = 20'000},
    {.nodes = 750'000},
}}};

constexpr int kMatesWithQueen = 3;
constexpr int kMatesWithRook = 5;
constexpr int kUsesNetwork = 10;

}  // namespace

Result<Level> Level::numbered(int number) {
  if (number < kLowest || number > kHighest) return Error{cause::kBadLevel, {.number = kHighest}};
  return Level(number);
}

SkillSettings Level::settings() const { return kSettings[number_ - kLowest]; }

bool Level::usesNetwork() const { return number_ >= kUsesNetwork; }

std::optional<SkillSettings> Level::mopUpSettings(bool hasQueen) const {
  constexpr std::uint64_t kTechniqueNodes = 20'000;
  if (number_ < (hasQueen ? kMatesWithQueen : kMatesWithRook)) return std::nullopt;
  return SkillSettings{.nodes = std::max(settings().nodes, kTechniqueNodes)};
}

Level Level::stepped(int steps) const {
  return Level(std::clamp(number_ + steps, kLowest, kHighest));
}

}  // namespace malpan
