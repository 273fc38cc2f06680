// Prints board/multipliers.hpp: for each square, a number whose product with the blockers on a
// slider's rays has top bits that tell apart any two sets of blockers with different attacks.

#include <cinttypes>
#include <cstdio>
#include <vector>

#include "base/random.hpp"
#include "board/rays.hpp"

namespace malpan {
namespace {

struct Occupancy {
  Bitboard blockers;
  Bitboard attacks;
};

bool separates(std::uint64_t multiplier, const std::vector<Occupancy>& samples, int indexBits) {
  std::vector<Bitboard> table(samples.size());
  for (const Occupancy& sample : samples) {
    Bitboard& slot = table[(sample.blockers.bits() * multiplier) >> (kSquareCount - indexBits)];
    if (slot.any() && slot != sample.attacks) return false;
    slot = sample.attacks;
  }
  return true;
}

std::uint64_t findMultiplier(Square square, std::span<const Step> steps, Random& random) {
  const Bitboard mask = blockerSquares(square, steps);
  std::vector<Occupancy> samples;
  forEachSubset(mask, [&](Bitboard blockers) {
    samples.push_back({.blockers = blockers, .attacks = walkRays(square, steps, blockers)});
  });
  while (true) {
    // Numbers with few bits set succeed far more often.
    std::uint64_t candidate = random.next();
    candidate &= random.next();
    candidate &= random.next();
    if (separates(candidate, samples, mask.count())) return candidate;
  }
}

void printMultipliers(const char* name, std::span<const Step> steps) {
  Random random(1);
  std::printf("inline constexpr std::array<std::uint64_t, 64> %s{", name);
  for (const Square square : kAllSquares) {
    std::printf("%s0x%016" PRIx64 ",", square.index() % 4 == 0 ? "\n    " : " ",
                findMultiplier(square, steps, random));
  }
  std::printf("\n};\n\n");
}

}  // namespace
}  // namespace malpan

int main() {
  std::printf("#pragma once\n\n#include <array>\n#include <cstdint>\n\n");
  std::printf("// Printed by tools/find_multipliers.cpp.\nnamespace malpan {\n\n");
  malpan::printMultipliers("kStraightMultipliers", malpan::kStraightSteps);
  malpan::printMultipliers("kDiagonalMultipliers", malpan::kDiagonalSteps);
  std::printf("}  // namespace malpan\n");
  return 0;
}
