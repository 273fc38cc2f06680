// The part of a game that leaves it: saved, restored, or copied as a tree.

#include <algorithm>

#include "game/causes.hpp"
#include "game/game.hpp"

namespace malpan {
namespace {

Error damaged(const char* part) { return {cause::kBadSavedGame, {.text = part}}; }

}  // namespace

SavedGame Game::save() const {
  return {.start = record_.start(),
          .startNumber = startNumber_,
          .moves = record_.moves(),
          .outcome = outcome_,
          .computer = computer_,
          .friendSide = friendSide_,
          .seed = seed_,
          .clock = clock_};
}

Result<Done> Game::restore(const SavedGame& saved) {
  if (saved.clock && saved.clock->readings.size() != saved.moves.size()) return damaged("clock");
  if (saved.friendSide && (saved.computer || saved.clock)) return damaged("friend");
  if (saved.startNumber && (saved.startNumber < 0 || saved.startNumber >= kChess960Starts ||
                            chess960Setup(*saved.startNumber).board != saved.start.board())) {
    return damaged("number");
  }

  Game next(defaultRules_, random_.next());
  next.gameNumber_ = gameNumber_;
  next.now_ = now_;
  next.begin({.position = saved.start, .warnings = {}}, saved.startNumber);
  for (const Move move : saved.moves) {
    if (next.outcome_ || !next.play(move)) return damaged("moves");
  }
  next.friendSide_ = saved.friendSide;
  if (saved.outcome && !next.restoreOutcome(*saved.outcome)) return damaged("outcome");
  next.computer_ = saved.computer;
  next.seed_ = saved.seed;
  next.clock_ = saved.clock;
  *this = std::move(next);
  return Done{};
}

/// Only an ending that the position allows.
Result<Done> Game::restoreOutcome(const Outcome& saved) {
  std::vector<Outcome> possible;
  for (const EndReason claim : claims()) possible.push_back({std::nullopt, claim});
  for (const Side side : kSides) {
    possible.push_back({side, EndReason::Resignation});
    if (!friendSide_) possible.push_back(flagFallOutcome(position(), side));
  }
  if (!friendSide_) {
    possible.push_back({std::nullopt, EndReason::Agreement});
    possible.push_back({leaderOf(scores()), EndReason::Ended});
  }
  if (outcome_) possible = {*outcome_};
  if (std::ranges::find(possible, saved) == possible.end()) {
    return damaged("outcome");
  }
  outcome_ = saved;
  return Done{};
}

MoveTree Game::tree() const {
  MoveTree tree(record_.start());
  NodeId last = kRoot;
  for (std::size_t ply = 0; ply < record_.plies().size(); ++ply) {
    last = tree.append(last, record_.plies()[ply].move);
    // To a tenth of a second, as sites give it.
    if (clock_) tree.annotate(last).clock = clock_->readings[ply] / 100 * 100;
  }
  return tree;
}

}  // namespace malpan
