#include "study/idea.hpp"

#include <algorithm>

#include "coach/purpose.hpp"
#include "rules/move_list.hpp"
#include "rules/outcome.hpp"
#include "search/see.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

struct Capture {
  Move move = kNoMove;
  Points gain = 0;
};

Capture bestCapture(const Position& position) {
  Capture best;
  for (const Move move : MoveList(position)) {
    const Points gain = isNoisy(position, move) ? gainAtOnce(position, move) : 0;
    if (gain > best.gain) best = {move, gain};
  }
  return best;
}

/// Plays on for as long as a capture pays.
std::vector<Move> withCaptures(const Position& start, std::vector<Move> line) {
  Position end = positionsAlong(start, line).back();
  for (Capture next = bestCapture(end); next.gain > 0; next = bestCapture(end)) {
    line.push_back(next.move);
    end = end.after(next.move);
  }
  return line;
}

/// A puzzle may stop at a fork, before anything falls. This adds the reply that loses least.
std::vector<Move> withBestReply(const Position& start, std::vector<Move> line) {
  const Position end = positionsAlong(start, line).back();
  Capture best;
  for (const Move move : MoveList(end)) {
    const Points gain = gainAtOnce(end, move);
    if (best.move == kNoMove || gain > best.gain) best = {move, gain};
  }
  if (best.move != kNoMove) line.push_back(best.move);
  return line;
}

}  // namespace

ReviewedMove ideaOf(const GameHistory& past, std::span<const Move> solution) {
  const Position& start = past.positionAgo(0);
  const Board& earlier = past.positionAgo(std::min(past.plies(), 1)).board();
  // It ends with a move of the solver's.
  const std::span<const Move> own = solution.first(solution.size() - 1 + solution.size() % 2);
  const Ply ply{start, own[0]};
  ReviewedMove idea{.ply = ply, .best = {.moves = {own.begin(), own.end()}}};
  const std::optional<Outcome> outcome = outcomeWithoutMoves(positionsAlong(start, own).back());
  if (outcome && outcome->winner) {
    idea.reason = tacticalReason(earlier, ply, ReasonKind::MissedMate, idea.best.moves);
    return idea;
  }
  for (const std::vector<Move>& line : {idea.best.moves, withBestReply(start, idea.best.moves)}) {
    const Reason gain =
        tacticalReason(earlier, ply, ReasonKind::MissedMaterial, withCaptures(start, line));
    if (pointsWon(ply, gain) <= 0) continue;
    idea.reason = gain;
    return idea;
  }
  idea.purpose = purposeOf(idea, past);
  return idea;
}

}  // namespace malpan
