// What only dist/lib has, and the page does without.

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/search_calls.hpp"
#include "api/wasm/values.hpp"
#include "console/bench.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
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

Answer<"api.BenchResult"> runBench() {
  const SearcherLock searcher;
  if (!searcher) return refuse({cause::kSearchRunning});
  const BenchResult result = bench(*searcher);
  val object = val::object();
  object.set("nodes", static_cast<double>(result.nodes));
  object.set("milliseconds", static_cast<double>(result.time.count()));
  return success(object);
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  language = english();
  emscripten::function("setLanguage", &setLanguage);
  emscripten::function("perft", &countPaths);
  emscripten::function("bench", &runBench);
}

}  // namespace malpan::js
