#include <emscripten/bind.h>

#include "api/wasm/opponent.hpp"
#include "api/wasm/saved_game.hpp"
#include "api/wasm/search_calls.hpp"
#include "api/wasm/tree_calls.hpp"
#include "api/wasm/values.hpp"
#include "console/console.hpp"
#include "game/causes.hpp"
#include "game/odds.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"

namespace malpan::js {
namespace {

using Snapshot = Answer<"api.Snapshot">;
using Targets = Answer<"Partial<Record<string, string[]>>">;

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
  const Result<std::optional<Strength>> computer = readOpponent(given);
  if (!computer) return computer.error();
  options.computer = *computer;
  if (const std::optional<std::string> name = optionalText(given["odds"])) {
    const Result<PieceKind> kind = readOdds(*name);
    if (!kind) return kind.error();
    options.odds = *kind;
  }
  if (const std::optional<std::string> name = optionalText(given["side"])) {
    const Result<SideChoice> side = readSideChoice(*name);
    if (!side) return side.error();
    options.side = *side;
  }
  if (const std::optional<std::string> times = optionalText(given["clock"])) {
    const Result<TimeControls> clock = readTimeControls(*times);
    if (!clock) return clock.error();
    options.clock = *clock;
  }
  return options;
}

class GameHandle {
 public:
  explicit GameHandle(double seed)
      : game_(RuleSet::KingCapture, static_cast<std::uint64_t>(seed)) {}

  Snapshot start(const Checked& given) {
    const Result<StartOptions> options = readStartOptions(given);
    return options ? after(game_.start(*options)) : refuse(options.error());
  }

  Snapshot moveByText(const std::string& move) { return after(game_.move(move)); }
  Snapshot moveBySquares(const std::string& from, const std::string& to,
                         const std::string& promotion) {
    return after(game_.move(from, to, promotion));
  }

  Snapshot status() const { return after(game_.requireStarted()); }
  Snapshot snapshot() const { return after(Done{}); }
  Snapshot end() { return after(game_.end()); }
  Snapshot undo() { return after(game_.undo()); }
  Snapshot hint() { return after(game_.askForHint()); }
  Snapshot rematch() { return after(game_.rematch()); }
  Snapshot draw() { return after(game_.draw()); }
  Snapshot pause(bool paused) { return after(game_.pause(paused)); }
  Snapshot refundComputer() { return after(game_.refundComputer()); }
  void tick(double now) { game_.tick(Milliseconds(static_cast<std::int64_t>(now))); }

  Snapshot resign(const OptionalText& name) {
    if (name.isUndefined()) return after(game_.resign());
    const Result<Side> side = readSide(name.as<std::string>());
    return side ? after(game_.resign(*side)) : refuse(side.error());
  }

  Snapshot timeout(const std::string& name) {
    const Result<Side> side = readSide(name);
    return side ? after(game_.timeout(*side)) : refuse(side.error());
  }

  Answer<"string[]"> legalMoves(const OptionalText& name) const {
    Bitboard from = kAllSquares;
    if (!name.isUndefined()) {
      const Result<Square> square = readSquare(name.as<std::string>());
      if (!square) return refuse(square.error());
      from = *square;
    }
    return success(uciOf(game_.legalMoves(from), game_.position().rules()));
  }

  Targets destinations() const {
    return success(targetsOf([this](Square from) { return game_.destinations(from); }));
  }
  Targets premoves() const {
    return success(targetsOf([this](Square from) { return game_.premoves(from); }));
  }

  Answer<"api.PlayedMove[]"> history() const {
    return success(arrayOf(game_.record().plies(), [](const Ply& ply) { return moveOf(ply); }));
  }

  Answer<"Partial<Record<string, api.Piece>>"> pieces() const {
    return success(piecesOf(game_.position().board()));
  }

  Answer<"api.Reply<api.CommandEvent>"> perform(const std::string& line, bool asPlayer) {
    return replyOf(Console{.game = game_, .language = language, .asPlayer = asPlayer}.run(line));
  }

  Answer<"api.SearchOptions | null"> pendingSearch() const {
    const std::optional<MoveRequest> request = game_.pendingSearch();
    return success(request ? optionsOf(*request) : val::null());
  }

  Answer<"api.Reply<api.ResponseEvent>"> respond(const std::string& bestMove, double score,
                                                 bool isMate) {
    if (!game_.searchPurpose()) return refuse({cause::kNoSearchPending});
    const Result<Move> move = readMove(game_.position(), bestMove);
    if (!move) return refuse(move.error());
    return replyOf(
        Console{.game = game_, .language = language}.answer(*move, valueOf(score, isMate)));
  }

  Answer<"api.SavedGame"> save() const {
    const Result<Done> started = game_.requireStarted();
    return started ? success(savedGameOf(game_.save())) : refuse(started.error());
  }

  Snapshot restore(const Js<"unknown">& given) {
    const Result<SavedGame> saved = readSavedGame(given);
    return saved ? after(game_.restore(*saved)) : refuse(saved.error());
  }

  Answer<"Tree"> tree() const { return success(handleOf(pgnOf(game_))); }

 private:
  static val replyOf(const Result<Reply>& reply) {
    if (!reply) return refuse(reply.error());
    val object = val::object();
    object.set("event", text(reply->event));
    object.set("text", reply->text);
    object.set("message", reply->message);
    return success(object);
  }

  val after(const Result<Done>& action) const {
    return action ? success(snapshotOf(game_)) : refuse(action.error());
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
      .function("refundComputer", &GameHandle::refundComputer)
      .function("tick", &GameHandle::tick)
      .function("legalMoves", &GameHandle::legalMoves)
      .function("destinations", &GameHandle::destinations)
      .function("premoves", &GameHandle::premoves)
      .function("pendingSearch", &GameHandle::pendingSearch)
      .function("respond", &GameHandle::respond)
      .function("history", &GameHandle::history)
      .function("pieces", &GameHandle::pieces)
      .function("perform", &GameHandle::perform)
      .function("save", &GameHandle::save)
      .function("restore", &GameHandle::restore)
      .function("tree", &GameHandle::tree);
}

}  // namespace malpan::js
