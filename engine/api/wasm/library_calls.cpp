// What only dist/lib has, and the page does without.

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/search_calls.hpp"
#include "api/wasm/values.hpp"
#include "console/bench.hpp"
#include "human/prediction.hpp"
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

Answer<"api.Prediction[]"> predictMoves(const Checked& options, double rating) {
  const Result<Line> line = readLine(options);
  if (!line) return refuse(line.error());
  const RuleSet rules = line->start.rules();
  const Result<const HumanModel*> model = humanModelFor(rules);
  if (!model) return refuse(model.error());

  const std::vector<Position> positions = positionsAlong(line->start, line->moves);
  const std::vector<PredictedMove> predicted =
      predict(**model, moduleNetwork(), {.positions = positions, .moves = line->moves},
              toCount(std::floor(rating)));
  const auto total = static_cast<double>(totalOdds(predicted));
  return success(arrayOf(predicted, [&](const PredictedMove& each) {
    val object = val::object();
    object.set("move", writeUci(each.move, rules));
    object.set("probability", static_cast<double>(each.odds) / total);
    return object;
  }));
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
  emscripten::function("predict", &predictMoves);
  emscripten::function("bench", &runBench);
}

}  // namespace malpan::js
