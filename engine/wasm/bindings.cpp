// What web/lib/ calls. That code checks the types of arguments; their values are checked here.

#include <emscripten/bind.h>

#include "base/text.hpp"
#include "console/console.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"
#include "notation/typed_text.hpp"
#include "rules/perft.hpp"
#include "wasm/instance.hpp"
#include "wasm/search_calls.hpp"

namespace malpan::js {
namespace {

class GameHandle {
 public:
  explicit GameHandle(double seed)
      : game_(RuleSet::KingCapture, static_cast<std::uint64_t>(seed)) {}

  val start(const val& rules, const val& fen, const val& number, const val& level,
            const val& side) {
    StartOptions options;
    if (!rules.isUndefined()) {
      const Result<RuleSet> named = readRuleSet(rules.as<std::string>());
      if (!named) return refuse(named.error());
      options.rules = *named;
    }
    if (!fen.isUndefined()) options.fen = fen.as<std::string>();
    if (!number.isUndefined()) options.number = toCount(number.as<double>());
    if (!level.isUndefined()) {
      const Result<Level> numbered = Level::numbered(toCount(level.as<double>()));
      if (!numbered) return refuse(numbered.error());
      options.level = *numbered;
    }
    if (!side.isUndefined()) {
      const Result<SideChoice> choice = readSideChoice(side.as<std::string>());
      if (!choice) return refuse(choice.error());
      options.side = *choice;
    }
    return after(game_.start(options));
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

  val destinations() const { return success(targetsOf(game_, &Game::destinations)); }
  val premoves() const { return success(targetsOf(game_, &Game::premoves)); }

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

 private:
  static val textOf(const Result<Reply>& reply) {
    return reply ? success(val(reply->text)) : refuse(reply.error());
  }

  val after(const Result<Done>& action) const {
    return action ? success(snapshotOf(language, game_)) : refuse(action.error());
  }

  Game game_;
};

val setLanguage(const std::string& tag) {
  const Result<Language> named = readLanguage(tag);
  if (!named) return refuse(named.error());
  language = *named;
  return success(val::undefined());
}

val countPaths(const std::string& fen, double depth, const std::string& rulesName, val listener) {
  const Result<RuleSet> rules = readRuleSet(rulesName);
  if (!rules) return refuse(rules.error());
  const Result<ValidSetup> setup = readFen(fen, *rules);
  if (!setup) return refuse(setup.error());

  const Result<std::uint64_t> total =
      perft(setup->position, toCount(depth), [&](const PerftProgress& step) {
        return listener(writeUci(step.move, *rules), static_cast<double>(step.nodes),
                        step.movesDone, step.moveCount)
            .isTrue();
      });
  return total ? success(val(static_cast<double>(*total))) : refuse(total.error());
}

val wrongType(const std::string& expected) {
  return refuse({Cause::WrongType, {.text = expected}});
}

val unknownOption(const std::string& name, const std::string& known) {
  return refuse({Cause::UnknownOption, {.input = name, .choices = splitWords(known)}});
}

val disposed() { return refuse({Cause::Disposed}); }

}  // namespace

EMSCRIPTEN_BINDINGS(malpan) {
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
      .function("legalMoves", &GameHandle::legalMoves)
      .function("destinations", &GameHandle::destinations)
      .function("premoves", &GameHandle::premoves)
      .function("pendingSearch", &GameHandle::pendingSearch)
      .function("answer", &GameHandle::answer)
      .function("history", &GameHandle::history)
      .function("pieces", &GameHandle::pieces)
      .function("command", &GameHandle::command);

  emscripten::function("setLanguage", &setLanguage);
  emscripten::function("perft", &countPaths);
  emscripten::function("search", &search);
  emscripten::function("bench", &runBench);
  emscripten::function("wrongType", &wrongType);
  emscripten::function("unknownOption", &unknownOption);
  emscripten::function("disposed", &disposed);
  emscripten::constant("maxTextBytes", kMaxTextBytes);
  emscripten::constant("maxGamePlies", kMaxGamePlies);
}

}  // namespace malpan::js
