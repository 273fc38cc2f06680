// What web/lib/ calls. That code checks the types of arguments; their values are checked here.
// Each of the *_calls.cpp files binds its own part.

#include <emscripten/bind.h>

#include "base/text.hpp"
#include "network/network.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"
#include "notation/typed_text.hpp"
#include "pgn/reader.hpp"
#include "rules/perft.hpp"
#include "wasm/instance.hpp"
#include "wasm/search_calls.hpp"

namespace malpan::js {
namespace {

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

val tooLong(int most) { return refuse({Cause::TextTooLarge, {.number = most}}); }
val disposed() { return refuse({Cause::Disposed}); }
val stopped() { return refuse({Cause::Stopped}); }

}  // namespace

EMSCRIPTEN_BINDINGS(malpan) {
  emscripten::function("setLanguage", &setLanguage);
  emscripten::function("perft", &countPaths);
  emscripten::function("search", &search);
  emscripten::function("useNetwork", &useNetwork);
  emscripten::function("bench", &runBench);
  emscripten::function("wrongType", &wrongType);
  emscripten::function("unknownOption", &unknownOption);
  emscripten::function("tooLong", &tooLong);
  emscripten::function("disposed", &disposed);
  emscripten::function("stopped", &stopped);
  emscripten::constant("maxTextBytes", kMaxTextBytes);
  emscripten::constant("maxGamePlies", kMaxGamePlies);
  emscripten::constant("maxNetworkBytes", kLongestNetworkFile);
  emscripten::constant("maxPgnBytes", kMaxPgnBytes);
}

}  // namespace malpan::js
