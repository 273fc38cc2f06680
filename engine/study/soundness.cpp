#include "study/soundness.hpp"

#include <algorithm>

#include "coach/chances.hpp"
#include "rules/move_list.hpp"
#include "rules/outcome.hpp"
#include "study/play_out.hpp"

namespace malpan {
namespace {

/// What looks like a flaw gets a second look, so many times as long. So does a first move.
constexpr std::uint64_t kLongerLook = 5;
constexpr std::size_t kMostProposedPlies = 9;
constexpr std::size_t kMostDuals = 8;
/// A review's measure of a mistake.
constexpr Percent kUnsoundDrop = 10;
constexpr Percent kDualMargin = 5;
constexpr Percent kWeakDefenceDrop = 20;
constexpr Centipawns kLostBy = 300;

bool isWon(const Position& position) {
  const std::optional<Outcome> outcome = outcomeWithoutMoves(position);
  return outcome && outcome->winner;
}

bool doesAsWell(Centipawns other, Centipawns value) {
  // A mate is matched only by one that is as quick, however much else there is to win.
  if (isWin(value)) return other >= value;
  return winChance(value) - winChance(other) < kDualMargin;
}

/// Searches at the end of a line.
class Examiner {
 public:
  Examiner(const Position& start, Searcher& searcher, const SearchListener& listener)
      : record_(start), searcher_(searcher), listener_(listener) {
    searcher.forget();
  }

  const Record& record() const { return record_; }
  void play(Move move) { record_.play(move); }
  void takeBack() { record_.takeBack(); }

  /// Among all moves, if there are no candidates.
  PvLine bestOf(std::vector<Move> candidates, std::uint64_t nodes) const {
    const SearchRequest request{.start = record_.start(),
                                .moves = record_.moves(),
                                .limits = {.nodes = nodes},
                                .candidates = std::move(candidates)};
    return searcher_.search(request, listener_).lines.front();
  }

  std::optional<PvLine> bestExcept(std::span<const Move> excluded, std::uint64_t nodes) const {
    std::vector<Move> rest;
    for (const Move move : MoveList(record_.current())) {
      if (std::ranges::count(excluded, move) == 0) rest.push_back(move);
    }
    return rest.empty() ? std::nullopt : std::optional(bestOf(rest, nodes));
  }

 private:
  Record record_;
  Searcher& searcher_;
  const SearchListener& listener_;
};

/// `accepted` has the move to judge first. `mate` is what the solution claims for it, if it mates.
std::optional<Flaw> flawOfMove(const Examiner& examiner, std::vector<Move> accepted,
                               std::optional<Centipawns> mate, std::uint64_t nodes) {
  Flaw flaw{FlawKind::Unsound, examiner.record().plies().size(), accepted[0]};
  const Centipawns value = examiner.bestOf({accepted[0]}, nodes).value;
  std::optional<PvLine> rival = examiner.bestExcept(accepted, nodes);
  if (rival) {
    const bool missesMate = mate && value < *mate && rival->value >= *mate;
    if (missesMate || winChance(rival->value) - winChance(value) >= kUnsoundDrop) {
      flaw.others = {rival->moves[0]};
      return flaw;
    }
  }
  if (flaw.ply == 0 && value <= -kLostBy) return Flaw{FlawKind::Lost, 0, flaw.move};
  // If the mate is not forced, the reply is at fault.
  if (mate && value < *mate) return std::nullopt;

  flaw.kind = FlawKind::Dual;
  while (rival && doesAsWell(rival->value, value) && flaw.others.size() < kMostDuals) {
    flaw.others.push_back(rival->moves[0]);
    accepted.push_back(rival->moves[0]);
    rival = examiner.bestExcept(accepted, nodes / kLongerLook);
  }
  return flaw.others.empty() ? std::nullopt : std::optional(flaw);
}

std::optional<Flaw> flawOfReply(const Examiner& examiner, Move reply,
                                std::optional<Centipawns> mated, std::uint64_t nodes) {
  const std::optional<PvLine> rival = examiner.bestExcept({&reply, 1}, nodes);
  if (!rival) return std::nullopt;
  // "Mate in two" is false if any reply holds out for longer, however lost it is.
  const bool isWeak =
      mated ? rival->value > *mated
            : winChance(rival->value) - winChance(examiner.bestOf({reply}, nodes).value) >=
                  kWeakDefenceDrop;
  if (!isWeak) return std::nullopt;
  return Flaw{FlawKind::WeakDefence, examiner.record().plies().size(), reply, {rival->moves[0]}};
}

std::optional<Flaw> flawAt(const Examiner& examiner, const Exercise& exercise, bool mates,
                           std::uint64_t nodes) {
  const std::size_t ply = examiner.record().plies().size();
  const int left = static_cast<int>(exercise.solution.size() - ply);
  std::optional<Centipawns> claim;
  if (mates) claim = ply % 2 == 0 ? mateAt(left) : matedAt(left);
  if (ply % 2 == 1) return flawOfReply(examiner, exercise.solution[ply], claim, nodes);
  std::vector<Move> accepted{exercise.solution[ply]};
  if (ply == 0) {
    accepted.insert(accepted.end(), exercise.alternatives.begin(), exercise.alternatives.end());
  }
  return flawOfMove(examiner, accepted, claim, nodes);
}

void addUnsoundAlternatives(const Examiner& examiner, const Exercise& exercise, std::uint64_t nodes,
                            std::vector<Flaw>& flaws) {
  if (exercise.alternatives.empty()) return;
  const Centipawns value = examiner.bestOf({exercise.solution[0]}, nodes).value;
  for (const Move move : exercise.alternatives) {
    const auto fails = [&](std::uint64_t effort) {
      return winChance(value) - winChance(examiner.bestOf({move}, effort).value) >= kUnsoundDrop;
    };
    if (fails(nodes) && fails(kLongerLook * nodes)) {
      flaws.push_back({FlawKind::Unsound, 0, move, {exercise.solution[0]}});
    }
  }
}

}  // namespace

std::vector<Flaw> flawsOf(const Exercise& exercise, Searcher& searcher,
                          const SearchListener& listener, std::uint64_t nodes) {
  Examiner examiner(exercise.position(), searcher, listener);
  std::vector<Flaw> flaws;
  if (isPlayedOut(exercise.goal)) {
    const Prospect prospect = prospectOf(exercise, searcher, listener);
    if (prospect == Prospect::OutOfReach) flaws.push_back({FlawKind::OutOfReach});
    if (prospect == Prospect::MetAlready) flaws.push_back({FlawKind::MetAlready});
    return flaws;
  }
  const bool mates = isWon(Record(exercise.position(), exercise.solution).current());
  // A last move that mates is one of many that are all accepted, and only a first is worth listing.
  const std::size_t length = exercise.solution.size();
  const std::size_t judged = mates && length > 1 ? length - 1 : length;
  // Backwards first, so that the table knows how it ends, as a search from its start may not.
  for (const Move move : std::span(exercise.solution).first(length - 1)) examiner.play(move);
  for (; !examiner.record().plies().empty(); examiner.takeBack()) {
    examiner.bestOf({}, nodes / 10);
  }

  addUnsoundAlternatives(examiner, exercise, nodes, flaws);
  for (std::size_t ply = 0; ply < judged; examiner.play(exercise.solution[ply++])) {
    if (!flawAt(examiner, exercise, mates, nodes)) continue;
    const std::optional<Flaw> flaw = flawAt(examiner, exercise, mates, kLongerLook * nodes);
    if (flaw) flaws.push_back(*flaw);
    if (flaw && flaw->kind != FlawKind::Dual) break;
  }
  return flaws;
}

std::vector<Move> proposeSolution(const Position& start, Searcher& searcher,
                                  const SearchListener& listener, std::uint64_t nodes) {
  Examiner examiner(start, searcher, listener);
  PvLine best = examiner.bestOf({}, kLongerLook * nodes);
  examiner.play(best.moves[0]);
  std::vector<Move> solution = examiner.record().moves();
  while (best.value >= kLostBy / 2 && solution.size() < kMostProposedPlies &&
         countMoves(examiner.record().current()) > 0) {
    examiner.play(examiner.bestOf({}, nodes).moves[0]);
    if (countMoves(examiner.record().current()) == 0) break;
    best = examiner.bestOf({}, nodes);
    const Move next = best.moves[0];
    const std::optional<PvLine> rival = examiner.bestExcept({&next, 1}, nodes);
    const bool mates = isWon(examiner.record().current().after(next));
    const bool isClear =
        !rival ||
        (isWin(best.value) ? rival->value < best.value
                           : winChance(best.value) - winChance(rival->value) >= kUnsoundDrop);
    if (!mates && !isClear) break;
    examiner.play(next);
    solution = examiner.record().moves();
  }
  return solution;
}

}  // namespace malpan
