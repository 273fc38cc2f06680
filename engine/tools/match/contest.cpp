#include "tools/match/contest.hpp"

#include <algorithm>
#include <cmath>

#include "messages/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "tools/match/openings.hpp"

namespace malpan {
namespace {

class Referee {
 public:
  Referee(const MatchPlan& plan, Game& game) : plan_(plan), game_(game) {
    clocks_.values.fill(plan.clock);
  }

  Result<Done> takeTurn(UciEngine& engine, EngineStats& stats) {
    const Side side = game_.position().sideToMove();
    const std::optional<double> allowed = timeAllowed(side);
    // A late move is waited for a while, to tell an overrun from a hang.
    const Milliseconds patience(allowed ? std::lround(*allowed) + 5000 : 600'000);
    const std::optional<EngineReply> reply = engine.think(game_.record(), limits(), patience);
    if (!reply) {
      ++stats.disconnects;
      return game_.resign(side);
    }

    const double time = reply->time.count();
    const bool late = allowed && time > *allowed + plan_.margin;
    stats.add({.moves = 1, .totalTime = time, .longestTime = time, .overruns = late ? 1 : 0});
    if (late && plan_.clock > 0) return game_.timeout(side);
    clocks_[side] = std::max(0.0, clocks_[side] - time) + plan_.increment;

    if (!isLegal(reply->move)) {
      ++stats.illegalMoves;
      return game_.resign(side);
    }
    const Result<Done> moved = game_.move(reply->move);
    return game_.outcome() ? moved : adjudicate(side, reply->value.value_or(0));
  }

 private:
  /// Exact UCI text, unlike the game, which takes moves as people type them.
  bool isLegal(const std::string& text) const {
    const std::vector<Move> legal = game_.legalMoves();
    return std::ranges::any_of(legal,
                               [&](Move move) { return writeUci(move, plan_.rules) == text; });
  }

  std::optional<double> timeAllowed(Side side) const {
    if (plan_.clock > 0) return clocks_[side];
    return plan_.moveTime > 0 ? std::optional<double>(plan_.moveTime) : std::nullopt;
  }

  std::string limits() const {
    if (plan_.moveTime > 0) return "movetime " + std::to_string(plan_.moveTime);
    if (plan_.nodes > 0) return "nodes " + std::to_string(plan_.nodes);
    if (plan_.depth > 0) return "depth " + std::to_string(plan_.depth);
    const std::string increment = std::to_string(plan_.increment);
    return "wtime " + std::to_string(std::lround(clocks_[Side::White])) + " btime " +
           std::to_string(std::lround(clocks_[Side::Black])) + " winc " + increment + " binc " +
           increment;
  }

  Result<Done> adjudicate(Side mover, Centipawns value) {
    constexpr int kPliesOfAgreement = 6;
    const Side loser = value > 0 ? opponentOf(mover) : mover;
    if (loser != hopeless_) hopelessPlies_ = 0;
    hopeless_ = loser;
    const bool decided = plan_.adjudication > 0 && std::abs(value) >= plan_.adjudication;
    hopelessPlies_ = decided ? hopelessPlies_ + 1 : 0;
    return hopelessPlies_ >= kPliesOfAgreement ? game_.resign(loser) : Done{};
  }

  const MatchPlan& plan_;
  Game& game_;
  BySide<double> clocks_;
  Side hopeless_ = Side::White;
  int hopelessPlies_ = 0;
};

}  // namespace

void EngineStats::add(const EngineStats& other) {
  moves += other.moves;
  totalTime += other.totalTime;
  longestTime = std::max(longestTime, other.longestTime);
  overruns += other.overruns;
  illegalMoves += other.illegalMoves;
  disconnects += other.disconnects;
}

Player::Player(const EngineSetup& setup) {
  if (setup.command != "random") engine.emplace(setup);
}

TextResult<Game> playGame(const MatchPlan& plan, const Position& opening,
                          const BySide<Player*>& players, Random& random) {
  for (Player* player : players.values) {
    const TextResult<Done> ready = player->engine ? player->engine->newGame(plan.rules) : Done{};
    if (!ready) return ready.error();
  }
  Game game;
  Referee referee(plan, game);
  Result<Done> step = game.start({.rules = plan.rules, .fen = writeFen(opening)});
  while (step && !game.outcome()) {
    Player& player = *players[game.position().sideToMove()];
    if (!game.claims().empty()) {
      step = game.draw();
    } else if (player.engine) {
      step = referee.takeTurn(*player.engine, player.stats);
    } else {
      step = game.move(writeUci(randomMove(game.position(), random), plan.rules));
    }
  }
  if (!step) return say(english(), step.error());
  return game;
}

}  // namespace malpan
