#pragma once

#include <optional>
#include <string>

#include "base/random.hpp"
#include "game/game.hpp"
#include "tools/match/plan.hpp"

namespace malpan {

/// How an engine has behaved, apart from winning and losing.
struct EngineStats {
  int moves = 0;
  double totalTime = 0;
  double longestTime = 0;
  int overruns = 0;
  int illegalMoves = 0;
  /// It died or hung.
  int disconnects = 0;

  bool isClean() const { return overruns + illegalMoves + disconnects == 0; }
  void add(const EngineStats& other);
};

/// One side of a match, on one thread.
struct Player {
  explicit Player(const EngineSetup& setup);

  /// Nothing for the random mover.
  std::optional<UciEngine> engine;
  EngineStats stats;
};

/// Plays a game to its end. Draws are claimed for the engines, and one that breaks the rules, dies,
/// hangs or lets its clock run out loses.
TextResult<Game> playGame(const MatchPlan& plan, const Position& opening,
                          const BySide<Player*>& players, Random& random);

}  // namespace malpan
