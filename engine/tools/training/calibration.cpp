#include "tools/training/calibration.hpp"

#include <cmath>
#include <future>

#include "base/text.hpp"
#include "coach/chances.hpp"
#include "messages/wording.hpp"
#include "nnue/network.hpp"
#include "search/searcher.hpp"
#include "tools/match/flags.hpp"
#include "tools/match/uci_engine.hpp"
#include "tools/training/shards.hpp"
#include "tools/training/starts.hpp"

namespace malpan {
namespace {

struct CalibrationPlan {
  std::string engine{};
  std::string network{};
  Starts starts{};
  int positions = 3000;
  int nodes = 20'000;
};

using Values = std::vector<Centipawns>;

Values ourValues(std::span<const Position> positions, const Network* network, int nodes) {
  Searcher searcher(1, network);
  Values values;
  for (const Position& position : positions) {
    searcher.forget();
    const SearchRequest request{.start = position,
                                .limits = {.nodes = static_cast<std::uint64_t>(nodes)},
                                .normalises = false};
    values.push_back(searcher.search(request).lines.front().value);
  }
  return values;
}

TextResult<Values> theirValues(std::span<const Position> positions, const CalibrationPlan& plan) {
  UciEngine engine({.command = plan.engine, .name = plan.engine, .options = {{"Hash", "1"}}});
  Values values;
  for (const Position& position : positions) {
    if (const TextResult<Done> ready = engine.newGame(RuleSet::Chess960); !ready) {
      return ready.error();
    }
    const std::optional<EngineReply> reply =
        engine.think(Record(position), "nodes " + std::to_string(plan.nodes), Milliseconds(60'000));
    if (!reply || !reply->value) return '`' + plan.engine + "` did not keep answering with scores.";
    values.push_back(*reply->value);
  }
  return values;
}

/// Stockfish hardly tells large leads apart, but a player should see that more is more.
bool keepsRising(const Scale& scale) {
  for (int i = 1; i < Scale::kCount; ++i) {
    const int rise = scale.scores[i] - scale.scores[i - 1];
    if (3 * rise < Scale::kKnots[i + 1] - Scale::kKnots[i]) return false;
  }
  return true;
}

/// The least sum of distances in Win%, which is what a player sees. A knot is moved at a time,
/// alone or with all that follow.
Scale closestScale(const Values& ours, const Values& theirs) {
  const auto distanceOf = [&](const Scale& scale) {
    double sum = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
      sum += std::abs(winChance(scale.normalise(ours[i])) - winChance(theirs[i]));
    }
    return sum;
  };
  Scale best;
  double least = distanceOf(best);
  for (int step = 64; step > 0;) {
    const Scale before = best;
    for (int knot = Scale::kCount - 1; knot >= 0; --knot) {
      for (const auto& [change, last] : {std::pair(step, knot),
                                         {-step, knot},
                                         {step, Scale::kCount - 1},
                                         {-step, Scale::kCount - 1}}) {
        Scale tried = best;
        for (int i = knot; i <= last; ++i) tried.scores[i] += change;
        if (!tried.isValid() || !keepsRising(tried) || distanceOf(tried) >= least) continue;
        best = tried;
        least = distanceOf(best);
      }
    }
    if (best == before) step /= 2;
  }
  return best;
}

TextResult<Done> calibrate(const CalibrationPlan& plan, std::ostream& log) {
  std::optional<Network> network;
  if (!plan.network.empty()) {
    Result<Network> read = readNetwork(readWhole(plan.network).value_or(""));
    if (!read) return plan.network + ": " + say(english(), read.error());
    network = read.take();
  }
  Random random(1);
  std::vector<Position> positions;
  while (std::ssize(positions) < plan.positions) positions.push_back(plan.starts.draw(random));

  auto theirs = std::async(std::launch::async, [&] { return theirValues(positions, plan); });
  const Values ours = ourValues(positions, network ? &*network : nullptr, plan.nodes);
  const TextResult<Values> answers = theirs.get();
  if (!answers) return answers.error();

  const Scale scale = closestScale(ours, *answers);
  std::vector<std::string> figures;
  figures.reserve(Scale::kCount);
  for (const int score : scale.scores.values) figures.push_back(std::to_string(score));
  if (network) {
    log << "The network's scale: " << join(figures, ", ") << '\n';
    network->scale = scale;
    return writeWhole(plan.network, writeNetwork(*network));
  }
  log << "#pragma once\n\n#include \"nnue/scale.hpp\"\n\nnamespace malpan {\n\n"
         "/// Written by `make weights`.\ninline constexpr Scale kHandWrittenScale{{{"
      << join(figures, ", ") << "}}};\n\n}  // namespace malpan\n";
  return Done{};
}

}  // namespace

TextResult<Done> fitScale(std::span<const std::string> arguments, std::ostream& log) {
  CalibrationPlan plan;
  const TextResult<Done> read = readFlags(
      arguments, {textFlag("--engine", plan.engine),
                  textFlag("--network", plan.network),
                  {"--games", [&](const std::string& file) { return plan.starts.addGames(file); }},
                  countFlag("--positions", plan.positions, 1, 1'000'000),
                  countFlag("--nodes", plan.nodes, 1, 100'000'000)});
  if (!read) return read.error();
  if (plan.engine.empty()) return std::string("Give --engine.");
  return calibrate(plan, log);
}

}  // namespace malpan
