#include "study/soundness.hpp"

#include "study/solving.hpp"

namespace malpan {
namespace {

constexpr std::uint64_t kFewNodes = 8'000;

Searcher& examiningSearcher() {
  static Searcher searcher(2, builtInNetwork().get());
  return searcher;
}

/// "dual Ra8#: Rb8#"
std::string flawsIn(const Exercise& exercise) {
  const std::vector<Position> positions = positionsAlong(exercise.position(), exercise.solution);
  std::string text;
  for (const Flaw& flaw : flawsOf(exercise, examiningSearcher(), {}, kFewNodes)) {
    text += std::string(text.empty() ? "" : "; ") + std::string(nameOf(flaw.kind));
    if (flaw.move != kNoMove) text += ' ' + writeSan(positions[flaw.ply], flaw.move) + ':';
    for (const Move move : flaw.others) text += ' ' + writeSan(positions[flaw.ply], move);
  }
  return text;
}

std::string flawsIn(std::string_view fen, std::string_view solution) {
  return flawsIn(exerciseOf(Goal::Solution, fen, solution));
}

std::string proposalFor(std::string_view fen) {
  const Position start = exerciseOf(Goal::Win, fen).position();
  const Record line(start, proposeSolution(start, examiningSearcher(), {}, kFewNodes));
  std::string text;
  for (const Ply& ply : line.plies()) text += writeSan(ply.position, ply.move) + ' ';
  return text;
}

constexpr std::string_view kEitherRookMates = "6k1/5ppp/8/8/8/8/8/RR2K3 w - -";
constexpr std::string_view kSmothered = "r4r1k/6pp/7N/3Q4/8/q7/6PP/7K w - -";

TEST_CASE("The engine proposes a line for as long as each move is the only one", "[sets]") {
  CHECK(proposalFor(kSmothered) == "Qg8+ Rxg8 Nf7# ");
  CHECK_THAT(proposalFor("2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - -"),
             Catch::Matches(R"(Ne7\+ K.. Nxc8 )"));
  CHECK(splitWords(proposalFor(writeFen(startingPosition(RuleSet::Standard)))).size() == 1);
}

TEST_CASE("A mate has a dual only in another that is as quick", "[sets]") {
  CHECK(flawsIn(kSmothered, "Qg8+ Rxg8 Nf7#").empty());
  CHECK(flawsIn("3k4/8/3K4/8/8/8/8/7R w - -", "Rh8#").empty());
  Exercise either = exerciseOf(Goal::Solution, kEitherRookMates, "Ra8#");
  CHECK(flawsIn(either) == "dual Ra8#: Rb8#");
  either.alternatives = {moveOf(either.position(), "Rb8")};
  CHECK(flawsIn(either).empty());
}

TEST_CASE("A mistake in a solution, or among its alternatives, is named", "[sets]") {
  CHECK(flawsIn(kSmothered, "Nf7+") == "unsound Nf7+: Qg8+");
  CHECK(flawsIn(kEitherRookMates, "Ra7 Kh8 Rb8#").starts_with("unsound Ra7: R"));
  Exercise generous = exerciseOf(Goal::Solution, kSmothered, "Qg8+ Rxg8 Nf7#");
  generous.alternatives = {moveOf(generous.position(), "Qd4")};
  CHECK(flawsIn(generous) == "unsound Qd4: Qg8+");
}

TEST_CASE("A solution that needs the opponent's help is unsound", "[sets]") {
  CHECK(contains(flawsIn("8/7k/8/8/8/8/8/RR2K3 w - -", "Ra7+ Kh8 Rb8#"), "weakDefence Kh8:"));
  CHECK(contains(
      flawsIn("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq -", "Qh5 Nf6 Qxf7#"),
      "weakDefence Nf6:"));
}

TEST_CASE("A lost position, and a goal that is out of reach or met, are told", "[sets]") {
  CHECK(flawsIn("6k1/5ppp/8/8/8/8/q7/7K w - -", "Kg1") == "lost Kg1:");
  constexpr std::string_view kOpposition = "8/8/8/4k3/8/4K3/4P3/8 w - -";
  CHECK(flawsIn(exerciseOf(Goal::Win, kOpposition)) == "outOfReach");
  CHECK(flawsIn(exerciseOf(Goal::Draw, kOpposition)) == "metAlready");
  CHECK(flawsIn(exerciseOf(Goal::Draw, "8/8/4k3/8/8/4K3/4P3/8 b - -")).empty());
  CHECK(flawsIn(exerciseOf(Goal::Mate, kEitherRookMates)).empty());
}

}  // namespace
}  // namespace malpan
