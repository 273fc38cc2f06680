// The part of a game that leaves it: saved, restored, or copied as a tree.

#include <algorithm>

#include "game/causes.hpp"
#include "game/game.hpp"
#include "rules/dead_position.hpp"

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
          .clock = clock_,
          .assisted = assisted_};
}

Result<Done> Game::restore(const SavedGame& saved) {
  if (saved.clock && saved.clock->readings.size() != saved.moves.size()) return damaged("clock");
  if (saved.friendSide && (saved.computer || saved.clock)) return damaged("friend");
  const RuleSet rules = saved.start.rules();
  const int number = saved.startNumber.value_or(0);
  if (number < 0 || number >= kChess960Starts) return damaged("number");
  if (arrayFor(rules, saved.startNumber, saved.computer).board != saved.start.board()) {
    if (saved.startNumber) return damaged("number");
    if (saved.computer && saved.computer->odds) return damaged("computer");
  }
  if (saved.computer && saved.computer->persona() != nullptr && rules == RuleSet::KingCapture) {
    return damaged("computer");
  }

  Game next(defaultRules_, random_.next());
  next.gameNumber_ = gameNumber_;
  next.now_ = now_;
  next.begin({.position = saved.start, .warnings = {}}, saved.startNumber);
  // Games were once played on past a dead position, so only a saved outcome can say that it ended
  // one.
  next.outcome_ = automaticOutcome(saved.start, 1);
  for (const Move move : saved.moves) {
    if (next.outcome_) return damaged("moves");
    next.record_.play(move);
    next.outcome_ = automaticOutcome(next.position(), next.record_.occurrences());
  }
  next.friendSide_ = saved.friendSide;
  if (saved.outcome) {
    if (!next.couldEndIn(*saved.outcome)) return damaged("outcome");
    next.outcome_ = saved.outcome;
  }
  next.computer_ = saved.computer;
  next.seed_ = saved.seed;
  next.clock_ = saved.clock;
  next.assisted_ = saved.assisted;
  *this = std::move(next);
  return Done{};
}

bool Game::couldEndIn(const Outcome& outcome) const {
  if (outcome_) return outcome == *outcome_;
  const auto& [winner, reason] = outcome;
  switch (reason) {
    case EndReason::DeadPosition: return !winner && isDead(position());
    case EndReason::Resignation: return winner.has_value();
    // Friends draw so when their resignations cross.
    case EndReason::Agreement: return !winner;
    case EndReason::Ended: return !friendSide_ && winner == leaderOf(scores());
    case EndReason::Timeout:
      if (friendSide_) return false;
      // A win on time once needed only the material, and stands.
      if (winner) return hasWinningMaterial(position(), *winner);
      return cannotWin(position(), Side::White) || cannotWin(position(), Side::Black);
    default: return !winner && std::ranges::count(claims(), reason) > 0;
  }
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
