#include "repertoire/coverage.hpp"

#include <cmath>

#include "repertoire/drill.hpp"
#include "repertoire/preparing.hpp"

namespace malpan {
namespace {

long inPercent(double share) { return std::lround(100 * share); }

std::string gapsIn(const Coverage& coverage) {
  std::vector<std::string> gaps;
  gaps.reserve(coverage.gaps.size());
  for (const Gap& gap : coverage.gaps) {
    gaps.push_back(sanOfLine(gap.line) + ' ' + std::to_string(inPercent(gap.share)));
  }
  return join(gaps, ", ");
}

/// With a bar before the first move that is asked.
std::string drilled(const std::optional<DrillLine>& line) {
  if (!line) return "none";
  std::vector<std::string> names = splitWords(sanOfLine(line->moves));
  names.insert(names.begin() + static_cast<std::ptrdiff_t>(line->known), "|");
  return join(names, " ");
}

}  // namespace

TEST_CASE("Coverage multiplies the odds of the replies, and adds transpositions", "[repertoire]") {
  const Repertoire repertoire = repertoireOf(
      Side::White, "1. d4 Nf6 (1... e6 2. c4) (1... d5 2. c4 (2. Bf4 c5 3. e3)) 2. c4 e6 3. Nc3");
  GivenOpposition opposition;
  opposition.after("1. d4", {{"Nf6", 40}, {"e6", 24}, {"d5", 21}, {"f5", 10}})
      .after("1. d4 Nf6 2. c4", {{"e6", 50}, {"g6", 45}})
      .after("1. d4 e6 2. c4", {{"Nf6", 100}})
      .after("1. d4 d5 2. Bf4", {{"c5", 100}})
      .after("1. d4 Nf6 2. c4 e6 3. Nc3", {{"Bb4", 75}});
  const Coverage coverage = coverageOf(repertoire, opposition, 3);
  CHECK(inPercent(coverage.byMove[0].covered) == 100);
  CHECK(inPercent(coverage.byMove[1].covered) == 85);
  CHECK(inPercent(coverage.byMove[2].covered) == 44);
  CHECK(inPercent(coverage.byMove[3].covered) == 0);
  CHECK(gapsIn(coverage) == "d4 e6 c4 Nf6 Nc3 Bb4 33, d4 Nf6 c4 g6 18, d4 f5 10");
}

TEST_CASE("Lines of which nothing is known are neither covered nor gaps", "[repertoire]") {
  const Repertoire repertoire = repertoireOf(Side::Black, "1. e4 h6 2. d4 g5");
  GivenOpposition opposition;
  opposition.after("", {{"e4", 60}, {"d4", 30}});
  const Coverage coverage = coverageOf(repertoire, opposition, 9);
  CHECK(inPercent(coverage.byMove[0].covered) == 60);
  CHECK(inPercent(coverage.byMove[1].covered) == 0);
  CHECK(inPercent(coverage.byMove[1].unknown) == 60);
  CHECK(gapsIn(coverage) == "d4 30");
  CHECK(gapsIn(coverageOf(Repertoire(Side::White), opposition, 9)) == " 100");
}

TEST_CASE("A drill goes by the likeliest replies to what is wanted", "[repertoire]") {
  const Repertoire repertoire = repertoireOf(
      Side::White,
      "1. e4 (1. d4 d5 2. c4) c6 (1... e5 2. Nf3 d6 (2... Nc6 3. Bb5 a6) 3. d4) 2. d4 d5 3. e5");
  GivenOpposition opposition;
  opposition.after("1. e4", {{"e5", 60}, {"c6", 10}}).after("1. e4 e5 2. Nf3", {{"Nc6", 70}});
  ByPosition<Need> needs(repertoire.size());
  const auto next = [&](PositionId root = kUsualStart) {
    return drilled(nextDrillLine(repertoire, opposition, needs, root));
  };
  const auto need = [&](const std::string& movetext) -> Need& {
    return needs[idAfter(repertoire, movetext)];
  };
  CHECK(next() == "none");
  need("1. d4 d5") = Need::Wanted;
  CHECK(next() == "d4 d5 | c4");
  need("1. e4 c6") = Need::Wanted;
  CHECK(next() == "e4 c6 | d4 d5 e5");
  need("1. e4 e5") = Need::Wanted;
  CHECK(next() == "e4 e5 | Nf3 Nc6 Bb5");
  CHECK(next(idAfter(repertoire, "1. e4 c6")) == "e4 c6 | d4 d5 e5");
  need("1. e4 e5 2. Nf3 d6") = Need::Wanted;
  CHECK(next() == "e4 e5 | Nf3 d6 d4");
  need("1. e4 e5 2. Nf3 d6") = need("1. e4 e5 2. Nf3 Nc6") = Need::Unseen;
  CHECK(next() == "e4 e5 | Nf3");
}

TEST_CASE("A drill ends where its line would repeat", "[repertoire]") {
  const Repertoire repertoire = repertoireOf(Side::White, "1. Nf3 Nf6 2. Ng1 Ng8");
  ByPosition<Need> needs(repertoire.size());
  needs[kUsualStart] = Need::Wanted;
  CHECK(drilled(nextDrillLine(repertoire, GivenOpposition(), needs)) == "| Nf3 Nf6 Ng1");
}

}  // namespace malpan
