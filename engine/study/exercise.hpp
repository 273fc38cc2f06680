#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "coach/review.hpp"
#include "rules/setup.hpp"
#include "search/searcher.hpp"

namespace malpan {

/// What solves an exercise. Any mate does, whatever the goal.
enum class Goal : std::uint8_t {
  Solution,  // Its solution. Another move that wins is good.
  Exact,     // Its solution, and nothing else will do.
  Opening,   // Its solution. Another move that a review would not mark is good.
  Improve,   // Any move that a review would accept.
  Check,     // Any check.
  Safety,    // Any move after which captures gain the opponent nothing.
  Stars,     // Visiting every star, while the other side stands still.
  Game,      // Beating a weak opponent. With no kings, the first pawn to promote wins.
  Mate,      // These three are played out against the best defence.
  Win,       // Until the solver is a rook ahead, with no pawn to fear.
  Draw,
};

inline constexpr std::array<std::string_view, 11> kGoalNames{
    "solution", "exact", "opening", "improve", "check", "safety",
    "stars",    "game",  "mate",    "win",     "draw"};

/// After `Good` and `Wrong` the position is as before. `Lost` ends what can no longer be solved.
enum class Verdict : std::uint8_t { Right, Solved, Good, Wrong, Lost };

inline constexpr std::array<std::string_view, 5> kVerdictNames{"right", "solved", "good", "wrong",
                                                               "lost"};

constexpr std::string_view nameOf(Goal goal) { return kGoalNames[static_cast<std::size_t>(goal)]; }
constexpr std::string_view nameOf(Verdict verdict) {
  return kVerdictNames[static_cast<std::size_t>(verdict)];
}

constexpr bool hasSolution(Goal goal) { return goal < Goal::Stars; }
constexpr bool isPlayedOut(Goal goal) { return goal >= Goal::Mate; }

struct Attempt {
  Verdict verdict;
  std::optional<Move> reply{};
  /// It never gives the solution away, but for an opening, which is no secret.
  std::optional<Reason> reason{};
};

/// An exercise, and how far the solver has come in it.
struct Exercise {
  Goal goal = Goal::Solution;
  /// It ends with the solver to move. With stars, the other side's moves are null moves.
  Record record;
  /// From the start of the record.
  std::vector<Move> solution{};
  /// First moves that solve it too.
  std::vector<Move> alternatives{};
  /// A first move that is wrong, whatever a search now says.
  std::optional<ReviewedMove> mistake{};
  /// As a review takes it.
  std::string_view book{};
  Bitboard stars{};
  /// The weak opponent's.
  std::uint64_t seed = 0;

  const Position& position() const { return record.current(); }
  /// Empty once the record has left it.
  std::span<const Move> restOfSolution() const;
};

/// With stars or a game, a king may be missing.
Result<Position> startOfExercise(const Setup& setup, RuleSet rules, Goal goal);

/// The verdict on a legal move, if it takes no search.
std::optional<Attempt> judgeAtOnce(const Exercise& exercise, Move move);

/// Its effort is counted in nodes, so a move always gets the same verdict.
Attempt judgeAttempt(const Exercise& exercise, Move move, Searcher& searcher,
                     const SearchListener& listener = {});

/// How to go on, beginning with the solver's move. Only what is played out takes a search.
std::vector<Move> answerAtOnce(const Exercise& exercise);
std::vector<Move> answerTo(const Exercise& exercise, Searcher& searcher,
                           const SearchListener& listener = {});

}  // namespace malpan
