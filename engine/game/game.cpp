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
  if (options.side && !options.level) return Error{Cause::MisplacedSide};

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
  computer_.reset();
  if (options.level) {
    const Side person = settle(options.side.value_or(SideChoice::White), random_);
    computer_ = {.level = *options.level, .side = opponentOf(person)};
  }
  return Done{};
}

Result<Done> Game::rematch() {
  if (Result<Done> allowed = requireOver(); !allowed) return allowed;
  begin({.position = record_.start(), .warnings = {}}, startNumber_);
  if (computer_) computer_->side = opponentOf(computer_->side);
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
  for (std::size_t left = pliesToUndo(); left > 0; --left) record_.takeBack();
  outcome_.reset();
  dropRequests();
  return Done{};
}

Result<Done> Game::end() {
  return finish({.winner = leaderOf(scores()), .reason = EndReason::Ended});
}

Result<Done> Game::resign(std::optional<Side> side) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  const Side loser =
      side.value_or(computer_ ? opponentOf(computer_->side) : position().sideToMove());
  if (computer_ && loser == computer_->side) {
    return Error{Cause::ComputerNeverResigns, {.side = loser}};
  }
  return finish({.winner = opponentOf(loser), .reason = EndReason::Resignation});
}

Result<Done> Game::draw() {
  const std::vector<EndReason> open = claims();
  if (open.empty() && computer_ && phase() == Phase::Playing) {
    drawOffered_ = true;
    return Done{};
  }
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

Result<Done> Game::requireOver() const {
  if (Result<Done> allowed = requireNotPlaying(); !allowed) return allowed;
  return requireStarted();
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

Bitboard Game::premoves(Square from) const {
  Bitboard squares;
  if (!isComputerToMove() || position().board().of(position().sideToMove()).contains(from))
    return squares;
  for (const Move reply : MoveList(position())) {
    for (const Move move : MoveList(position().after(reply))) {
      if (move.from() == from) squares |= move.to() | shownTarget(move, position().rules());
    }
  }
  return squares;
}

void Game::begin(const ValidSetup& setup, std::optional<int> startNumber) {
  ++gameNumber_;
  record_ = Record(setup.position);
  warnings_ = setup.warnings;
  startNumber_ = startNumber;
  outcome_ = outcomeOnBoard();
  seed_ = static_cast<std::uint32_t>(random_.next());
  dropRequests();
}

Result<Done> Game::play(const Result<Move>& move) {
  if (!move) return move.error();
  record_.play(*move);
  outcome_ = outcomeOnBoard();
  dropRequests();
  return Done{};
}

Result<Done> Game::finish(Outcome outcome) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  outcome_ = outcome;
  dropRequests();
  return Done{};
}

Result<Done> Game::requireUndoable() const {
  if (Result<Done> allowed = requireStarted(); !allowed) return allowed;
  if (outcome_ && !outcomeOnBoard()) return Error{Cause::EndedByPlayers};
  if (record_.plies().size() < pliesToUndo()) return Error{Cause::NothingToUndo};
  return Done{};
}

std::size_t Game::pliesToUndo() const {
  return computer_ && position().sideToMove() != computer_->side ? 2 : 1;
}

std::optional<Outcome> Game::outcomeOnBoard() const {
  return automaticOutcome(position(), record_.occurrences());
}

}  // namespace malpan
