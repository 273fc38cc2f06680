#include "study/exercise_pgn.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "coach/saved_findings.hpp"
#include "notation/epd.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "rules/outcome.hpp"
#include "rules/validation.hpp"
#include "study/causes.hpp"
#include "study/packing.hpp"
#include "study/set_exercise.hpp"

namespace malpan {
namespace {

constexpr std::string_view kGoalTag = "Goal";
constexpr Nag kBrilliantMoveNag = 3;

Result<WrittenExercise> withPrompt(Result<Exercise> exercise, std::string_view prompt) {
  if (!exercise) return exercise.error();
  return WrittenExercise{.exercise = exercise.take(), .prompt = std::string(prompt)};
}

Result<Exercise> unsolved(const Position& start) {
  Result<Exercise> checked = makeSetExercise(start, Goal::Win);
  if (!checked) return checked;
  return Exercise{.record = checked->record};
}

/// The reader keeps a line's operations as the comment of a game with no moves.
bool hasOperations(const Epd& epd) {
  return std::ranges::any_of(splitWords("bm am dm pv ce id c0 acd hmvc fmvn"),
                             [&](const auto& opcode) { return epd.operandOf(opcode).has_value(); });
}

Result<Exercise> exerciseOfEpd(const Position& start, const Epd& epd) {
  const auto movesOf = [&](std::string_view opcode) {
    std::string moves(epd.operandOf(opcode).value_or(""));
    std::ranges::replace(moves, ',', ' ');
    return splitWords(moves);
  };
  std::vector<Move> best;
  for (const auto& text : movesOf("bm")) {
    const Result<Move> move = readMove(start, text);
    if (!move) return move.error();
    best.push_back(*move);
  }
  Result<std::vector<Move>> line = readMoves(start, movesOf("pv"));
  if (!line) return line.error();
  std::vector<Move> solution = line.take();
  if (!best.empty() && (solution.empty() || std::ranges::count(best, solution[0]) == 0)) {
    solution.assign(1, best[0]);
  }
  return solution.empty() ? unsolved(start)
                          : makeSetExercise(start, Goal::Solution, solution, best);
}

/// Many files of puzzles begin with the mistake that is to be punished.
bool beginsWithOpponent(const PgnGame& game, const Record& line) {
  if (line.plies().empty() || line.plies().size() % 2 == 1) return false;
  const std::optional<Outcome> outcome = outcomeWithoutMoves(line.current());
  const bool whiteBegins = line.start().sideToMove() == Side::White;
  return (outcome && outcome->winner) || game.result() == (whiteBegins ? "0-1" : "1-0");
}

/// Any other variation may be there to show why its move fails.
std::vector<Move> praisedMovesAfter(const MoveTree& tree, NodeId parent) {
  std::vector<Move> moves;
  for (auto child = tree.firstChild(parent); child; child = tree.nextSibling(*child)) {
    const auto praises = [](Nag nag) { return nag == kGoodMoveNag || nag == kBrilliantMoveNag; };
    if (std::ranges::any_of(tree.notes(*child).nags, praises)) moves.push_back(tree.move(*child));
  }
  return moves;
}

Result<WrittenExercise> exerciseAsWritten(const PgnGame& game) {
  const MoveTree& tree = game.tree;
  const std::optional<NodeId> first = tree.firstChild(kRoot);
  const std::string& comment = tree.notes(kRoot).comment;
  const std::string_view prompt =
      comment.empty() && first ? tree.notes(*first).commentBefore : comment;
  const std::optional<Goal> goal = valueNamed<Goal>(kGoalNames, game.tags.valueOr(kGoalTag));
  if (goal && isPlayedOut(*goal)) return withPrompt(makeSetExercise(tree.start(), *goal), prompt);
  if (!goal && tree.start().repeats(startingPosition(tree.start().rules()))) {
    return Error{cause::kWholeGame};
  }
  if (!first) {
    const Epd epd{.position = {}, .operations = comment};
    if (!hasOperations(epd)) return withPrompt(unsolved(tree.start()), prompt);
    return withPrompt(exerciseOfEpd(tree.start(), epd), epd.operandOf("c0").value_or(""));
  }

  const Record line = tree.recordTo(tree.endOfLine(kRoot));
  const NodeId from = beginsWithOpponent(game, line) ? *first : kRoot;
  std::vector<Move> solution = line.moves();
  solution.erase(solution.begin(), solution.begin() + tree.ply(from));
  solution.erase(std::ranges::find(solution, kNoMove), solution.end());
  const Position start = tree.positionAt(from);
  if (solution.empty()) return withPrompt(unsolved(start), prompt);
  return withPrompt(makeSetExercise(start, Goal::Solution, solution, praisedMovesAfter(tree, from)),
                    prompt.empty() ? tree.notes(from).comment : prompt);
}

bool hasWord(std::string_view text, std::string_view word) {
  const auto isInWord = [&](std::size_t at) {
    return at < text.size() && (isLetter(text[at]) || isDigit(text[at]));
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    if ((at == 0 || !isLetter(text[at - 1])) && !isInWord(at + word.size())) return true;
  }
  return false;
}

bool namesAnswer(const WrittenExercise& written) {
  const Exercise& exercise = written.exercise;
  const auto isNamed = [&](Move move) {
    const std::string san = writeSan(exercise.position(), move);
    return hasWord(written.prompt, san.substr(0, san.find_first_of("+#"))) ||
           hasWord(written.prompt, writeUci(move, exercise.position().rules()));
  };
  return !exercise.solution.empty() &&
         (isNamed(exercise.solution[0]) || std::ranges::any_of(exercise.alternatives, isNamed));
}

}  // namespace

Result<WrittenExercise> exerciseOfGame(const PgnGame& game) {
  Result<WrittenExercise> written = exerciseAsWritten(game);
  // Another program's comment was not always meant for the solver.
  if (!written || game.tags.find(kGoalTag) != nullptr || !namesAnswer(*written)) return written;
  return WrittenExercise{.exercise = written->exercise};
}

PgnGame gameOfExercise(const WrittenExercise& written) {
  const Exercise& exercise = written.exercise;
  PgnGame game{.tags = {}, .tree = MoveTree(exercise.position())};
  game.tags.set(kGoalTag, std::string(nameOf(exercise.goal)));
  game.tree.annotate(kRoot).comment = written.prompt;
  NodeId last = kRoot;
  for (const Move move : exercise.solution) last = game.tree.append(last, move);
  for (const Move move : exercise.alternatives) {
    game.tree.annotate(game.tree.append(kRoot, move)).nags = {kGoodMoveNag};
  }
  return game;
}

}  // namespace malpan
