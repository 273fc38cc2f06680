#include <emscripten/bind.h>

#include "console/console.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"
#include "wasm/instance.hpp"
#include "wasm/saved_game.hpp"
#include "wasm/search_calls.hpp"
#include "wasm/tree_calls.hpp"

namespace malpan::js {
namespace {

Result<StartOptions> readStartOptions(const val& given) {
  StartOptions options{.fen = optionalText(given["fen"]), .withFriend = given["friend"].isTrue()};
  if (const std::optional<std::string> name = optionalText(given["rules"])) {
    const Result<RuleSet> rules = readRuleSet(*name);
    if (!rules) return rules.error();
    options.rules = *rules;
  }
  if (const val number = given["number"]; !number.isUndefined()) {
    options.number = toCount(number.as<double>());
  }
  if (const val number = given["level"]; !number.isUndefined()) {
    const Result<Level> level = Level::numbered(toCount(number.as<double>()));
    if (!level) return level.error();
    options.level = *level;
  }
  if (const std::optional<std::string> name = optionalText(given["side"])) {
    const Result<SideChoice> side = readSideChoice(*name);
    if (!side) return side.error();
    options.side = *side;
  }
  if (const std::optional<std::string> times = optionalText(given["clock"])) {
    const Result<TimeOffer> clock = readTimeOffer(*times);
    if (!clock) return clock.error();
    options.clock = *clock;
  }
  return options;
}

class GameHandle {
 public:
  explicit GameHandle(double seed)
      : game_(RuleSet::KingCapture, static_cast<std::uint64_t>(seed)) {}

  val start(const val& given) {
    const Result<StartOptions> options = readStartOptions(given);
    return options ? after(game_.start(*options)) : refuse(options.error());
  }

  val moveByText(const std::string& move) { return after(game_.move(move)); }
  val moveBySquares(const std::string& from, const std::string& to, const std::string& promotion) {
    return after(game_.move(from, to, promotion));
  }

  val status() const { return after(game_.requireStarted()); }
  val snapshot() const { return after(Done{}); }
  val end() { return after(game_.end()); }
  val undo() { return after(game_.undo()); }
  val hint() { return after(game_.askForHint()); }
  val rematch() { return after(game_.rematch()); }
  val draw() { return after(game_.draw()); }
  val pause(bool paused) { return after(game_.pause(paused)); }
  void tick(double now) { game_.tick(Milliseconds(static_cast<std::int64_t>(now))); }

  val resign(const val& name) {
    if (name.isUndefined()) return after(game_.resign());
    const Result<Side> side = readSide(name.as<std::string>());
    return side ? after(game_.resign(*side)) : refuse(side.error());
  }

  val timeout(const std::string& name) {
    const Result<Side> side = readSide(name);
    return side ? after(game_.timeout(*side)) : refuse(side.error());
  }

  val legalMoves(const val& name) const {
    Bitboard from = kAllSquares;
    if (!name.isUndefined()) {
      const Result<Square> square = readSquare(name.as<std::string>());
      if (!square) return refuse(square.error());
      from = *square;
    }
    return success(uciOf(game_.legalMoves(from), game_.position().rules()));
  }

  val destinations() const {
    return success(targetsOf([this](Square from) { return game_.destinations(from); }));
  }
  val premoves() const {
    return success(targetsOf([this](Square from) { return game_.premoves(from); }));
  }

  val history() const {
    return success(
        arrayOf(game_.record().plies(), [](const Ply& ply) { return moveOf(language, ply); }));
  }

  val pieces() const { return success(piecesOf(game_.position().board())); }

  val command(const std::string& line, bool asPlayer) {
    return textOf(Console{.game = game_, .language = language, .asPlayer = asPlayer}.run(line));
  }

  val pendingSearch() const {
    const std::optional<SearchRequest> request = game_.pendingSearch();
    return success(request ? optionsOf(*request) : val::null());
  }

  val answer(const std::string& bestMove, double score, bool isMate) {
    if (!game_.errand()) return refuse({Cause::NoSearchPending});
    const Result<Move> move = readMove(game_.position(), bestMove);
    if (!move) return refuse(move.error());
    return textOf(
        Console{.game = game_, .language = language}.answer(*move, valueOf(score, isMate)));
  }

  val save() const {
    const Result<Done> started = game_.requireStarted();
    return started ? success(savedGameOf(game_.save())) : refuse(started.error());
  }

  val restore(const val& given) {
    const Result<SavedGame> saved = readSavedGame(given);
    return saved ? after(game_.restore(*saved)) : refuse(saved.error());
  }

  val tree() const { return success(handleOf(pgnOf(game_))); }

 private:
  static val textOf(const Result<Reply>& reply) {
    return reply ? success(val(reply->text)) : refuse(reply.error());
  }

  val after(const Result<Done>& action) const {
    return action ? success(snapshotOf(language, game_)) : refuse(action.error());
  }

  Game game_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::class_<GameHandle>("Game")
      .constructor<double>()
      .function("start", &GameHandle::start)
      .function("moveByText", &GameHandle::moveByText)
      .function("moveBySquares", &GameHandle::moveBySquares)
      .function("status", &GameHandle::status)
      .function("snapshot", &GameHandle::snapshot)
      .function("end", &GameHandle::end)
      .function("undo", &GameHandle::undo)
      .function("draw", &GameHandle::draw)
      .function("hint", &GameHandle::hint)
      .function("rematch", &GameHandle::rematch)
      .function("resign", &GameHandle::resign)
      .function("timeout", &GameHandle::timeout)
      .function("pause", &GameHandle::pause)
      .function("tick", &GameHandle::tick)
      .function("legalMoves", &GameHandle::legalMoves)
      .function("destinations", &GameHandle::destinations)
      .function("premoves", &GameHandle::premoves)
      .function("pendingSearch", &GameHandle::pendingSearch)
      .function("answer", &GameHandle::answer)
      .function("history", &GameHandle::history)
      .function("pieces", &GameHandle::pieces)
      .function("command", &GameHandle::command)
      .function("save", &GameHandle::save)
      .function("restore", &GameHandle::restore)
      .function("tree", &GameHandle::tree);
}

}  // namespace malpan::js
