#include "study/set_exercise.hpp"

#include <algorithm>
#include <utility>

#include "notation/move_writer.hpp"
#include "rules/move_list.hpp"
#include "study/causes.hpp"
#include "study/packing.hpp"

namespace malpan {
namespace {

/// A link has each by its place here.
constexpr std::array kSetGoals{Goal::Solution, Goal::Mate, Goal::Win, Goal::Draw};

Position atFirstMove(const Position& position) {
  Packer packer;
  packer.position(position);
  return Unpacker(packer.text()).position(position.rules()).value_or(position);
}

}  // namespace

Result<Exercise> makeSetExercise(const Position& start, Goal goal, std::vector<Move> solution,
                                 std::span<const Move> alternatives) {
  if (std::ranges::count(kSetGoals, goal) == 0) return Error{cause::kBadExercise};
  if (countMoves(start) == 0) return Error{cause::kNoMoveToFind};
  Exercise exercise{.goal = goal, .record = Record(atFirstMove(start))};
  if (isPlayedOut(goal)) return exercise;

  if (solution.empty()) return Error{cause::kNoSolution};
  if (solution.size() % 2 == 0) solution.pop_back();
  if (solution.size() > kMostPackedPlies) {
    return Error{cause::kSolutionTooLong, {.number = static_cast<int>(kMostPackedPlies + 1) / 2}};
  }
  for (const Move move : sortedMoves(start)) {
    const bool isGiven = std::ranges::count(alternatives, move) > 0;
    if (isGiven && move != solution[0]) exercise.alternatives.push_back(move);
  }
  exercise.solution = std::move(solution);
  return exercise;
}

std::string packExercise(const Exercise& exercise) {
  const Position& start = exercise.position();
  Packer packer;
  packer.write(static_cast<int>(start.rules()), 2);
  packer.write(static_cast<int>(std::ranges::find(kSetGoals, exercise.goal) - kSetGoals.begin()),
               2);
  packer.position(start);
  packer.line(Record(start, exercise.solution));
  for (const Move move : exercise.alternatives) {
    packer.flag(true);
    packer.move(start, move);
  }
  packer.flag(false);
  return packer.text();
}

Result<Exercise> unpackExercise(std::string_view text) {
  const Error refusal{cause::kBadExercise};
  Unpacker unpacker(text);
  const auto rules = static_cast<std::size_t>(unpacker.read(2));
  const Goal goal = kSetGoals[static_cast<std::size_t>(unpacker.read(2))];
  if (rules >= kRuleSets.size()) return refusal;
  const std::optional<Position> start = unpacker.position(static_cast<RuleSet>(rules));
  const std::optional<Record> line = start ? unpacker.line(*start) : std::nullopt;
  if (!line) return refusal;
  std::vector<Move> alternatives;
  while (unpacker.flag()) {
    const std::optional<Move> move = unpacker.move(*start);
    if (!move || std::ranges::count(alternatives, *move) > 0) return refusal;
    alternatives.push_back(*move);
  }
  Result<Exercise> exercise = makeSetExercise(*start, goal, line->moves(), alternatives);
  // This also refuses a text that is cut short, runs on, or has other letters.
  if (!exercise || packExercise(*exercise) != text) return refusal;
  return exercise;
}

}  // namespace malpan
