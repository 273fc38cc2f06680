#include "game/game.hpp"

#include <algorithm>
#include <utility>

#include "game/causes.hpp"
#include "game/odds.hpp"
#include "human/causes.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "rules/dead_position.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

Result<Done> requireConsistent(const StartOptions& options, bool numbered) {
  if (options.number && !numbered) return Error{cause::kMisplacedStartNumber};
  if (options.side && !options.computer && !options.withFriend) return Error{cause::kMisplacedSide};
  if (options.withFriend && (options.computer || options.clock))
    return Error{cause::kNotWithFriend};
  if (options.odds && (!options.computer || options.fen)) return Error{cause::kMisplacedOdds};
  const int number = options.number.value_or(0);
  if (number < 0 || number >= kChess960Starts) return Error{cause::kBadStartNumber};
  return Done{};
}

}  // namespace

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
  const bool hasPersona = options.computer && std::holds_alternative<Persona>(*options.computer);
  const RuleSet rules = options.rules.value_or(
      hasPersona && defaultRules_ == RuleSet::KingCapture ? RuleSet::Standard : defaultRules_);
  if (hasPersona && rules == RuleSet::KingCapture) return Error{cause::kRatingInKingCapture};
  const bool numbered = rules == RuleSet::Chess960 && !options.fen;
  if (Result<Done> allowed = requireConsistent(options, numbered); !allowed) return allowed;
  std::optional<ValidSetup> given;
  if (options.fen) {
    Result<ValidSetup> read = readNewFen(*options.fen, rules);
    if (!read) return read.error();
    given = read.take();
  }

  std::optional<int> number = options.number;
  if (numbered && !number) number = random_.below(kChess960Starts);
  const Side person = settle(options.side.value_or(SideChoice::White), random_);
  computer_.reset();
  friendSide_.reset();
  clock_.reset();
  if (options.computer) {
    computer_ = {.strength = *options.computer, .side = opponentOf(person), .odds = options.odds};
  }
  if (options.withFriend) friendSide_ = opponentOf(person);
  if (options.clock) clock_ = GameClock::starting(*options.clock, person);
  begin(given ? *given : *validate(arrayFor(rules, number, computer_), rules), number);
  return Done{};
}

Result<Done> Game::rematch() {
  if (Result<Done> allowed = requireOver(); !allowed) return allowed;
  if (clock_) {
    const TimeControls offer{clock_->control[Side::White], clock_->control[Side::Black]};
    clock_ = GameClock::starting(offer, computer_ ? Side::Black : Side::White);
  }
  if (computer_) computer_->side = opponentOf(computer_->side);
  if (friendSide_) friendSide_ = opponentOf(*friendSide_);
  const RuleSet rules = position().rules();
  begin(computer_ && computer_->odds ? *validate(arrayFor(rules, startNumber_, computer_), rules)
                                     : ValidSetup{.position = record_.start(), .warnings = {}},
        startNumber_);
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
  if (clock_) clock_->rewind(record_.plies().size(), record_.start().sideToMove());
  if (outcome_) drawOffered_ = false;
  outcome_.reset();
  assisted_ = true;
  dropHint();
  return Done{};
}

Result<Done> Game::end() {
  if (friendSide_ && phase() == Phase::Playing) return Error{cause::kNotWithFriend};
  return finish({.winner = leaderOf(scores()), .reason = EndReason::Ended});
}

Result<Done> Game::resign(std::optional<Side> side) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  const std::optional<Side> other = otherSeat();
  const Side loser = side.value_or(other ? opponentOf(*other) : position().sideToMove());
  if (loser == friendSide_) return Error{cause::kNotWithFriend};
  if (computer_ && loser == computer_->side) {
    return Error{cause::kResigningForComputer, {.side = loser}};
  }
  return finish({.winner = opponentOf(loser), .reason = EndReason::Resignation});
}

Result<Done> Game::draw() {
  const std::vector<EndReason> open = claims();
  if (open.empty() && otherSeat() && phase() == Phase::Playing) {
    if (friendSide_) return Error{cause::kNotWithFriend};
    drawOffered_ = true;
    return Done{};
  }
  return finish({.winner = std::nullopt, .reason = open.empty() ? EndReason::Agreement : open[0]});
}

Result<Done> Game::timeout(Side side) { return finish(flagFallOutcome(position(), side)); }

void Game::tick(Milliseconds now) {
  // A device's clock can be set back.
  const Milliseconds elapsed = std::max(now - std::exchange(now_, now), Milliseconds(0));
  const std::optional<Side> side = runningSide();
  if (!side || !clock_ || clock_->spend(*side, elapsed)) return;
  outcome_ = flagFallOutcome(position(), *side);
  dropHint();
}

Result<Done> Game::pause(bool paused) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  if (!clock_) return Error{cause::kNoClock};
  clock_->pause(paused);
  return Done{};
}

Result<Done> Game::refundComputer() {
  if (Result<Done> allowed = requireStarted(); !allowed) return allowed;
  if (!clock_) return Error{cause::kNoClock};
  const Side side = position().sideToMove();
  const bool flagged = outcome_ && outcome_->reason == EndReason::Timeout &&
                       clock_->remaining[side] == Milliseconds(0);
  if (outcome_ && !flagged) return Error{cause::kGameOver};
  if (!computer_ || computer_->side != side) return Error{cause::kNoSearchPending};
  clock_->rewind(record_.plies().size(), record_.start().sideToMove());
  clock_->pause(true);
  outcome_.reset();
  dropHint();
  return Done{};
}

std::optional<Side> Game::runningSide() const {
  const bool runs = phase() == Phase::Playing && clock_ && !isPaused() && !record_.plies().empty();
  return runs ? std::optional(position().sideToMove()) : std::nullopt;
}

Result<Done> Game::requireStarted() const {
  if (phase() == Phase::Ready) return Error{cause::kNotStarted};
  return Done{};
}

Result<Done> Game::requirePlaying() const {
  if (phase() == Phase::Over) return Error{cause::kGameOver};
  return requireStarted();
}

Result<Done> Game::requireNotPlaying() const {
  if (phase() == Phase::Playing) return Error{cause::kStillPlaying};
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
  return phase() == Phase::Playing ? sortedMoves(position(), from) : std::vector<Move>();
}

Bitboard Game::destinations(Square from) const {
  return phase() == Phase::Playing ? shownTargets(position(), from) : Bitboard();
}

Bitboard Game::premoves(Square from) const {
  Bitboard squares;
  const Bitboard waiting = position().board().of(opponentOf(position().sideToMove()));
  if (!isComputerToMove() || !waiting.contains(from)) return squares;
  for (const Move reply : MoveList(position()))
    squares |= shownTargets(position().after(reply), from);
  return squares;
}

bool Game::isRated() const {
  if (!computer_ || computer_->persona() == nullptr || assisted_) return false;
  if (clock_ && clock_->control[Side::White] != clock_->control[Side::Black]) return false;
  if (outcome_ && (outcome_->reason == EndReason::Ended || record_.plies().size() < 2))
    return false;
  const RuleSet rules = position().rules();
  return record_.start().repeats(validate(arrayFor(rules, startNumber_, {}), rules)->position);
}

Setup Game::arrayFor(RuleSet rules, std::optional<int> startNumber,
                     const std::optional<Computer>& computer) {
  const Setup setup = startNumber ? chess960Setup(*startNumber) : startingSetup(rules);
  return computer && computer->odds ? withOdds(setup, computer->side, *computer->odds) : setup;
}

void Game::begin(const ValidSetup& setup, std::optional<int> startNumber) {
  ++gameNumber_;
  record_ = Record(setup.position);
  warnings_ = setup.warnings;
  startNumber_ = startNumber;
  outcome_ = outcomeOnBoard();
  seed_ = static_cast<std::uint32_t>(random_.next());
  drawOffered_ = false;
  assisted_ = false;
  dropHint();
}

Result<Done> Game::play(const Result<Move>& move) {
  if (!move) return move.error();
  if (clock_) clock_->press(position().sideToMove());
  record_.play(*move);
  outcome_ = outcomeOnBoard();
  dropHint();
  return Done{};
}

Result<Done> Game::finish(Outcome outcome) {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  outcome_ = outcome;
  dropHint();
  return Done{};
}

Result<Done> Game::requireUndoable() const {
  if (Result<Done> allowed = requireStarted(); !allowed) return allowed;
  if (outcome_ && !isDecidedOnBoard(outcome_->reason)) return Error{cause::kEndedByPlayers};
  if (record_.plies().size() < pliesToUndo()) return Error{cause::kNothingToUndo};
  if (friendSide_ && friendSide_ != position().sideToMove()) return Error{cause::kNotWithFriend};
  return Done{};
}

std::optional<Side> Game::otherSeat() const {
  return computer_ ? std::optional(computer_->side) : friendSide_;
}

bool Game::isFriendToMove() const {
  return phase() == Phase::Playing && friendSide_ == position().sideToMove();
}

std::size_t Game::pliesToUndo() const {
  return computer_ && position().sideToMove() != computer_->side ? 2 : 1;
}

std::optional<Outcome> Game::outcomeOnBoard() const {
  const std::optional<Outcome> outcome = automaticOutcome(position(), record_.occurrences());
  if (outcome || !isDead(position())) return outcome;
  return Outcome{.winner = std::nullopt, .reason = EndReason::DeadPosition};
}

}  // namespace malpan
