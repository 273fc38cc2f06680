// What web/api/ calls. That code checks the types of arguments; their values are checked here.
// Each of the *_calls.cpp files binds its own part.

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/values.hpp"
#include "base/text.hpp"
#include "nnue/network.hpp"
#include "notation/causes.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"
#include "notation/typed_text.hpp"
#include "rules/causes.hpp"
#include "rules/perft.hpp"

namespace malpan::js {
namespace {

using PerftCallback = Js<"(move: string, nodes: number, done: number, total: number) => boolean">;

Answer<"void"> setLanguage(const std::string& tag) {
  const Result<Language> named = readLanguage(tag);
  if (!named) return refuse(named.error());
  language = *named;
  return success(val::undefined());
}

Answer<"number"> countPaths(const std::string& fen, double depth, const std::string& rulesName,
                            PerftCallback listener) {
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

Js<"Refusal"> wrongType(const std::string& expected) {
  return refuse({cause::kWrongType, {.text = expected}});
}

Js<"Refusal"> unknownOption(const std::string& name, const std::string& known) {
  return refuse({cause::kUnknownOption, {.input = name, .choices = splitWords(known)}});
}

Js<"Refusal"> tooLong(int most) { return refuse({cause::kTextTooLarge, {.number = most}}); }
Js<"Refusal"> disposed() { return refuse({cause::kDisposed}); }
Js<"Refusal"> stopped() { return refuse({cause::kStopped}); }

}  // namespace

EMSCRIPTEN_BINDINGS(malpan) {
  emscripten::function("setLanguage", &setLanguage);
  emscripten::function("perft", &countPaths);
  emscripten::function("wrongType", &wrongType);
  emscripten::function("unknownOption", &unknownOption);
  emscripten::function("tooLong", &tooLong);
  emscripten::function("disposed", &disposed);
  emscripten::function("stopped", &stopped);
  emscripten::constant("maxTextBytes", kMaxTextBytes);
  emscripten::constant("maxGamePlies", kMaxGamePlies);
  emscripten::constant("maxNetworkBytes", kLongestNetworkFile);
}

}  // namespace malpan::js
