#include "game/game.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "rules/move_list.hpp"

namespace malpan {

std::string_view nameOf(Phase phase) {
  switch (phase) {
    case Phase::Ready: return "ready";
    case Phase::Playing: return "playing";
    case Phase::Over: return "over";
  }
  return {};
}

Game::Game(RuleSet defaultRules, std::uint64_t seed)
    : defaultRules_(defaultRules), random_(seed), record_(startingPosition(defaultRules)) {}

Result<Done> Game::start(const StartOptions& options) {
  if (Result<Done> allowed = requireNotPlaying(); !allowed) return allowed;
  const RuleSet rules = options.rules.value_or(defaultRules_);
  const bool numbered = rules == RuleSet::Chess960 && !options.fen;
  if (options.number && !numbered) return Error{Cause::MisplacedStartNumber};

  if (options.fen) {
    const Result<ValidSetup> setup = readFen(*options.fen, rules);
    if (!setup) return setup.error();
    begin(*setup, std::nullopt);
  } else if (numbered) {
    const int number = options.number ? *options.number : random_.below(kChess960Starts);
    if (number < 0 || number >= kChess960Starts) return Error{Cause::BadStartNumber};
    begin(*validate(chess960Setup(number), rules), number);
  } else {
    begin({.position = startingPosition(rules), .warnings = {}}, std::nullopt);
  }
  return Done{};
}

Result<Done> Game::move(std::string_view text) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  return play(readMove(position(), text));
}

Result<Done> Game::move(std::string_view from, std::string_view to, std::string_view promotion) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  return play(readMove(position(), from, to, promotion));
}

Result<Done> Game::undo() {
  if (Result<Done> allowed = requireUndoable(); !allowed) return allowed;
  record_.takeBack();
  outcome_.reset();
  return Done{};
}

Result<Done> Game::end() {
  return finish({.winner = leaderOf(scores()), .reason = EndReason::Ended});
}

Result<Done> Game::resign(std::optional<Side> side) {
  const Side loser = side.value_or(position().sideToMove());
  return finish({.winner = opponentOf(loser), .reason = EndReason::Resignation});
}

Result<Done> Game::draw() {
  const std::vector<EndReason> open = claims();
  return finish({.winner = std::nullopt, .reason = open.empty() ? EndReason::Agreement : open[0]});
}

Result<Done> Game::timeout(Side side) { return finish(flagFallOutcome(position(), side)); }

Result<Done> Game::requireStarted() const {
  if (phase() == Phase::Ready) return Error{Cause::NotStarted};
  return Done{};
}

Result<Done> Game::requirePlaying() const {
  if (phase() == Phase::Over) return Error{Cause::GameOver};
  return requireStarted();
}

Result<Done> Game::requireNotPlaying() const {
  if (phase() == Phase::Playing) return Error{Cause::StillPlaying};
  return Done{};
}

Phase Game::phase() const {
  if (gameNumber_ == 0) return Phase::Ready;
  return outcome_ ? Phase::Over : Phase::Playing;
}

std::vector<EndReason> Game::claims() const {
  if (phase() != Phase::Playing) return {};
  return drawClaims(position(), record_.occurrences());
}

std::vector<Move> Game::legalMoves(Bitboard from) const {
  std::vector<Move> moves;
  if (phase() != Phase::Playing) return moves;
  const auto comesFirst = [rules = position().rules()](Move a, Move b) {
    return writeUci(a, rules) < writeUci(b, rules);
  };
  for (const Move move : MoveList(position())) {
    if (!from.contains(move.from())) continue;
    moves.insert(std::upper_bound(moves.begin(), moves.end(), move, comesFirst), move);
  }
  return moves;
}

Bitboard Game::destinations(Square from) const {
  Bitboard squares;
  for (const Move move : legalMoves(from)) {
    squares |= move.to() | shownTarget(move, position().rules());
  }
  return squares;
}

void Game::begin(const ValidSetup& setup, std::optional<int> startNumber) {
  ++gameNumber_;
  record_ = Record(setup.position);
  warnings_ = setup.warnings;
  startNumber_ = startNumber;
  outcome_ = outcomeOnBoard();
}

Result<Done> Game::play(const Result<Move>& move) {
  if (!move) return move.error();
  record_.play(*move);
  outcome_ = outcomeOnBoard();
  return Done{};
}

Result<Done> Game::finish(Outcome outcome) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  outcome_ = outcome;
  return Done{};
}

Result<Done> Game::requireUndoable() const {
  if (Result<Done> allowed = requireStarted(); !allowed) return allowed;
  if (outcome_ && !outcomeOnBoard()) return Error{Cause::EndedByPlayers};
  if (record_.plies().empty()) return Error{Cause::NothingToUndo};
  return Done{};
}

std::optional<Outcome> Game::outcomeOnBoard() const {
  return automaticOutcome(position(), record_.occurrences());
}

}  // namespace malpan
