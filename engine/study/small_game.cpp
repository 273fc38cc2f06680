#include "study/small_game.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "rules/move_list.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

constexpr int kSmallGameWon = 1000;
constexpr int kNoBound = -2 * kSmallGameWon;
constexpr int kPliesOfAdvice = 4;

bool isRace(const Position& position) { return position.board().of(PieceKind::King).none(); }

bool winsSmallGame(const Position& position, Move move) {
  if (isRace(position) && move.promotion()) return true;
  const Position next = position.after(move);
  const bool mustCheck = !isRace(position) && position.rules() != RuleSet::KingCapture;
  return countMoves(next) == 0 && (!mustCheck || next.isInCheck());
}

/// What the move gains within so many plies, or any bound up to `enough`. The engine's own search
/// needs both kings.
int gainWithin(const Position& position, Move move, int plies, int enough = kNoBound) {
  if (winsSmallGame(position, move)) return kSmallGameWon + plies;
  const Position next = position.after(move);
  const Side us = position.sideToMove();
  // In a race, a step counts for more the further on it is.
  const int step = isRace(position) ? move.to().rank().distanceTo(firstRank(us)) : 0;
  const int gain = 20 * pointsGained(position.board(), next.board(), us) + step;
  if (plies == 1) return gain;
  std::optional<int> answer;
  for (const Move reply : MoveList(next)) {
    const int least = answer.value_or(kNoBound);
    answer = std::max(least, gainWithin(next, reply, plies - 1, least));
    if (gain - *answer <= enough) break;
  }
  return gain - answer.value_or(0);
}

Move chooseInSmallGame(const Position& position, int plies, int noise, std::uint64_t seed) {
  Random random(seed);
  Move chosen = kNoMove;
  int best = 0;
  for (const Move move : MoveList(position)) {
    // En passant is taught later, and would look like cheating.
    const int gain = move.isEnPassant() ? kNoBound : gainWithin(position, move, plies);
    const int value = gain + random.below(noise + 1);
    if (chosen != kNoMove && value <= best) continue;
    chosen = move;
    best = value;
  }
  return chosen;
}

}  // namespace

Attempt judgeSmallGame(const Exercise& exercise, Move move) {
  if (winsSmallGame(exercise.position(), move)) return {Verdict::Solved};
  const Position next = exercise.position().after(move);
  if (countMoves(next) == 0) return {Verdict::Lost};
  // It takes a win, mostly takes what it can, and sees a threat one time in three.
  constexpr int kNoise = 30;
  Random random(exercise.seed + exercise.record.plies().size());
  const int plies = random.below(3) == 0 ? 2 : 1;
  const Move reply = chooseInSmallGame(next, plies, kNoise, random.next());
  const bool ends = winsSmallGame(next, reply) || countMoves(next.after(reply)) == 0;
  return {ends ? Verdict::Lost : Verdict::Right, reply};
}

Move adviceInSmallGame(const Position& position) {
  return chooseInSmallGame(position, kPliesOfAdvice, 0, 0);
}

}  // namespace malpan
