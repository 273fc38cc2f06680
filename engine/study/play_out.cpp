#include "study/play_out.hpp"

#include <algorithm>
#include <cstdlib>

#include "coach/defence.hpp"
#include "rules/move_list.hpp"
#include "rules/outcome.hpp"
#include "rules/validation.hpp"
#include "search/tablebase.hpp"
#include "study/pawn_ending.hpp"
#include "study/wrong_try.hpp"

namespace malpan {
namespace {

constexpr std::uint64_t kNodesInEnding = 250'000;
/// For a value near the line between a win and a draw.
constexpr std::uint64_t kNodesInDoubt = 1'200'000;
constexpr Centipawns kSurelyWon = 300;
/// The network gives a drawn rook ending about a pawn, and at times two.
constexpr Centipawns kWonEnding = 240;
constexpr Centipawns kSurelyDrawn = 100;
constexpr std::size_t kPliesToHoldDraw = 40;

bool isDrawnByRule(const Record& record) {
  const std::optional<Outcome> outcome = automaticOutcome(record.current(), record.occurrences());
  return outcome ? !outcome->winner : !drawClaims(record.current(), record.occurrences()).empty();
}

class PlayOut {
 public:
  PlayOut(const Exercise& exercise, Searcher& searcher, const SearchListener& listener)
      : exercise_(exercise),
        solver_(exercise.position().sideToMove()),
        defends_(exercise.goal == Goal::Draw),
        searcher_(searcher),
        listener_(listener) {}

  Attempt judge(Move move) const {
    Record record = exercise_.record;
    record.play(move);
    if (defends_ && isDrawnByRule(record)) return {Verdict::Solved};
    const PvLine replies = isDrawnByRule(record) ? PvLine() : bestIn(record);
    const Centipawns value = valueOfMove(replies.value);
    if (!holds(value)) {
      const PvLine best = bestIn(exercise_.record);
      if (holds(best.value) && best.moves[0] != move) return wrong(record, best, replies);
      // The search missed an earlier slip, or this is the best there is.
      const bool isOver = defends_ ? value <= -2 * kSurelyWon : value < kSurelyDrawn;
      if (isOver || replies.moves.empty()) return {Verdict::Lost};
    }
    if (isDone(record, value)) return {Verdict::Solved};
    record.play(replies.moves[0]);
    if (isDone(record, value) || (defends_ && isDrawnByRule(record))) {
      return {Verdict::Solved, replies.moves[0]};
    }
    const bool isOver = isDrawnByRule(record) || countMoves(record.current()) == 0;
    return {isOver ? Verdict::Lost : Verdict::Right, replies.moves[0]};
  }

  /// For the side to move, which must have a move.
  PvLine bestIn(const Record& record) const {
    const Position& position = record.current();
    if (!defends_ && position.sideToMove() != solver_) {
      for (const Move move : MoveList(position)) {
        Record next = record;
        next.play(move);
        if (isDrawnByRule(next)) return {kDraw, {move}};
      }
    }
    if (const std::optional<bool> wins = pawnWins(position)) return inPawnEnding(record, *wins);
    if (Tablebase::covers(position)) return fromTablebase(record);
    const GameSearch game(record, searcher_, listener_);
    PvLine line = game.search(game.plies(), {}, kNodesInEnding);
    const Centipawns lead = std::abs(line.value);
    if (lead >= kSurelyWon || (defends_ && lead < kSurelyDrawn)) return line;
    return game.search(game.plies(), {}, kNodesInDoubt);
  }

  Prospect prospect() const {
    const Centipawns value = bestIn(exercise_.record).value;
    if (!holds(value)) return Prospect::OutOfReach;
    return isDone(exercise_.record, value) ? Prospect::MetAlready : Prospect::Reachable;
  }

 private:
  bool holds(Centipawns value) const {
    return defends_ ? value > -kWonEnding : value >= kWonEnding;
  }

  PvLine inPawnEnding(const Record& record, bool wins) const {
    const Position& position = record.current();
    if (wins && position.board().of(position.sideToMove()).several()) {
      PvLine line = GameSearch(record, searcher_, listener_)
                        .search(record.plies().size(), {}, kNodesInEnding);
      line.value = std::max(line.value, kSurelyWon);
      return line;
    }
    return {wins ? -2 * kSurelyWon : kDraw, {mostTestingMove(record)}};
  }

  /// With no history the table is always used. What it cannot mate within fifty moves is drawn.
  PvLine fromTablebase(const Record& record) const {
    const SearchRequest request{.start = record.current(),
                                .limits = {.nodes = kNodesInEnding / 10}};
    PvLine line = searcher_.search(request, listener_).lines.front();
    if (!isDecisive(line.value)) line.value = kDraw;
    return line;
  }

  bool isDone(const Record& record, Centipawns value) const {
    const Board& board = record.current().board();
    const Side other = opponentOf(solver_);
    const Points lead = pointsOf(board, solver_) - pointsOf(board, other);
    const bool hasPawn = board.of(other, PieceKind::Pawn).any();
    if (defends_) {
      return holds(value) &&
             ((!hasPawn && lead >= 0) || record.plies().size() + 1 >= kPliesToHoldDraw);
    }
    const Points pawns = board.of(solver_, PieceKind::Pawn).count();
    return exercise_.goal == Goal::Win && value >= kSurelyWon && !hasPawn &&
           lead - pawns >= kPoints[PieceKind::Rook];
  }

  Attempt wrong(const Record& record, const PvLine& best, const PvLine& replies) const {
    const GameSearch game(record, searcher_, listener_);
    std::optional<Reason> reason = whyNot(game, {best.value, {best.moves[0]}}, replies);
    const Position& position = record.current();
    // Where the kings stand says more than a line in which the pawn later falls, or queens.
    if (reason && reason->line.size() > 1 && pawnWins(position).has_value()) {
      const Move reply = replies.moves[0];
      const std::optional<Purpose> defence = defenceOf(record.plies().back(), reply);
      if (reason->draw || (defence && defence->kind == PieceKind::King)) {
        reason = {.kind = ReasonKind::AllowsDefence, .line = {reply}, .defence = defence};
      }
    }
    if (reason && reason->kind == ReasonKind::AllowsDefence && Tablebase::covers(position) &&
        !position.capturedBy(reason->line[0]) && isWin(-fromTablebase(afresh(position)).value)) {
      reason->defence = {Aim::Outlasts, PieceKind::King};
    }
    return {.verdict = Verdict::Wrong, .reason = reason};
  }

  /// With all fifty moves to come.
  static Record afresh(const Position& position) {
    const Setup setup{.board = position.board(), .turn = position.sideToMove()};
    return Record(validate(setup, position.rules())->position);
  }

  const Exercise& exercise_;
  Side solver_;
  bool defends_;
  Searcher& searcher_;
  const SearchListener& listener_;
};

}  // namespace

Attempt judgePlayOut(const Exercise& exercise, Move move, Searcher& searcher,
                     const SearchListener& listener) {
  return PlayOut(exercise, searcher, listener).judge(move);
}

Prospect prospectOf(const Exercise& exercise, Searcher& searcher, const SearchListener& listener) {
  return PlayOut(exercise, searcher, listener).prospect();
}

Move adviceInPlayOut(const Exercise& exercise, Searcher& searcher, const SearchListener& listener) {
  return PlayOut(exercise, searcher, listener).bestIn(exercise.record).moves[0];
}

}  // namespace malpan
