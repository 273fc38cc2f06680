#include "game/game.hpp"

#include "api/cpp/convert.hpp"
#include "api/cpp/malpan.hpp"
#include "messages/narration.hpp"
#include "notation/fen.hpp"
#include "rules/perft.hpp"

namespace malpan::chess {
namespace {

constexpr int kUsualArray = 518;

Result<Move> moveMadeBy(const malpan::Result<Done>& action, const malpan::Game& game) {
  if (!action) return toPublic(action.error());
  return toPublic(game.record().plies().back());
}

Result<Outcome> outcomeMadeBy(const malpan::Result<Done>& action, const malpan::Game& game) {
  const std::optional<malpan::Outcome>& outcome = game.outcome();
  if (action && outcome) return toPublic(*outcome);
  return toPublic(action.error());
}

std::vector<Move> movesFrom(const malpan::Game& game, Bitboard squares) {
  std::vector<Move> moves;
  for (const malpan::Move move : game.legalMoves(squares)) {
    moves.push_back(toPublic(Ply{.position = game.position(), .move = move}));
  }
  return moves;
}

}  // namespace

struct Game::State {
  static Result<Game> start(const StartOptions& options) {
    auto state = std::make_unique<State>();
    const malpan::Result<Done> started = state->game.start(options);
    if (!started) return toPublic(started.error());
    return Game(std::move(state));
  }

  malpan::Game game;
};

Game::Game(Rules rules)
    : Game(rules == Rules::Chess960 ? *fromChess960Number(kUsualArray)
                                    : *State::start({.rules = toEngine(rules)})) {}

Result<Game> Game::fromFen(std::string_view fen, Rules rules) {
  return State::start({.rules = toEngine(rules), .fen = std::string(fen)});
}

Result<Game> Game::fromChess960Number(int number) {
  return State::start({.rules = RuleSet::Chess960, .number = number});
}

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (this != &other) *this = Game(other);
  return *this;
}

Result<Move> Game::move(std::string_view text) {
  return moveMadeBy(state_->game.move(text), state_->game);
}

Result<Move> Game::move(Square from, Square to, std::optional<PieceKind> promotion) {
  for (const Square square : {from, to}) {
    if (const auto found = locate(square); !found) return toPublic(found.error());
  }
  const std::string_view piece = promotion ? nameOf(*promotion) : "";
  return moveMadeBy(state_->game.move(nameOf(from), nameOf(to), piece), state_->game);
}

Result<Move> Game::undo() {
  const std::vector<Ply>& plies = state_->game.record().plies();
  const std::optional<Ply> last = plies.empty() ? std::nullopt : std::optional(plies.back());
  const malpan::Result<Done> undone = state_->game.undo();
  if (undone && last) return toPublic(*last);
  return toPublic(undone.error());
}

Result<Outcome> Game::resign(Side side) {
  return outcomeMadeBy(state_->game.resign(toEngine(side)), state_->game);
}

Result<Outcome> Game::timeout(Side side) {
  return outcomeMadeBy(state_->game.timeout(toEngine(side)), state_->game);
}

Result<Outcome> Game::draw() { return outcomeMadeBy(state_->game.draw(), state_->game); }
Result<Outcome> Game::end() { return outcomeMadeBy(state_->game.end(), state_->game); }

Rules Game::rules() const { return toPublic(state_->game.position().rules()); }
std::string Game::fen() const { return writeFen(state_->game.position()); }
Side Game::turn() const { return toPublic(state_->game.position().sideToMove()); }
bool Game::isInCheck() const { return state_->game.position().isInCheck(); }
std::optional<Outcome> Game::outcome() const { return toPublic(state_->game.outcome()); }

std::optional<Piece> Game::pieceAt(Square square) const {
  const auto found = locate(square);
  return found ? toPublic(state_->game.position().board().pieceAt(*found)) : std::nullopt;
}

Score Game::score() const {
  const auto scores = state_->game.scores();
  return {.white = scores[malpan::Side::White].points(),
          .black = scores[malpan::Side::Black].points()};
}

std::vector<Reason> Game::claims() const {
  std::vector<Reason> reasons;
  for (const EndReason reason : state_->game.claims()) reasons.push_back(toPublic(reason));
  return reasons;
}

std::vector<Move> Game::legalMoves() const { return movesFrom(state_->game, kAllSquares); }

std::vector<Move> Game::legalMoves(Square from) const {
  const auto found = locate(from);
  return found ? movesFrom(state_->game, *found) : std::vector<Move>();
}

std::vector<Move> Game::history() const {
  std::vector<Move> moves;
  for (const Ply& ply : state_->game.record().plies()) moves.push_back(toPublic(ply));
  return moves;
}

std::string Game::description(Language language) const {
  return describeState(toEngine(language), state_->game);
}

std::vector<std::string> Game::warnings(Language language) const {
  std::vector<std::string> texts;
  for (const malpan::Error& warning : state_->game.warnings()) {
    texts.push_back(say(toEngine(language), warning));
  }
  return texts;
}

Result<std::uint64_t> Game::perft(int depth) const {
  const malpan::Result<std::uint64_t> count = malpan::perft(state_->game.position(), depth);
  if (!count) return toPublic(count.error());
  return *count;
}

}  // namespace malpan::chess
