// A quick, seeded run of what `make fuzz` checks for minutes.

#include "base/random.hpp"
#include "fuzz/target.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// Changes a byte, cuts a stretch out, or brings one in from a seed.
std::string mutate(std::string text, std::span<const std::string> seeds, Random& random) {
  const auto below = [&random](std::size_t bound) {
    return static_cast<std::size_t>(random.below(static_cast<int>(bound)));
  };
  const std::size_t at = below(text.size() + 1);
  const std::string& donor = seeds[below(seeds.size())];
  const std::size_t from = below(donor.size());
  switch (random.below(4)) {
    case 0: return text.replace(at, 1, 1, static_cast<char>(random.next()));
    case 1: return text.replace(at, 1, 1, donor[from]);
    case 2: return text.erase(at, 1 + below(8));
    default: return text.insert(at, donor, from, 1 + below(24));
  }
}

TEST_CASE("Every parser refuses mangled input clearly, and writes back what it takes", "[fuzz]") {
  for (const fuzz::Target& target : fuzz::engineTargets()) {
    INFO(target.name);
    for (const std::string& seed : target.seeds) {
      INFO(seed);
      CHECK(target.check(seed));
    }
    Random random(1);
    int accepted = 0;
    for (std::size_t round = 0; round < static_cast<std::size_t>(target.rounds); ++round) {
      std::string input = target.seeds[round % target.seeds.size()];
      for (int left = random.below(3); left >= 0; --left)
        input = mutate(input, target.seeds, random);
      INFO(input);
      REQUIRE_NOTHROW(accepted += target.check(input) ? 1 : 0);
    }
    // Otherwise the round trips, or the refusals, would go untried.
    CHECK(accepted > 0);
    CHECK(accepted < target.rounds);
  }
}

}  // namespace
}  // namespace malpan
