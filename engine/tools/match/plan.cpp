#include "tools/match/plan.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "messages/wording.hpp"
#include "notation/names.hpp"
#include "tools/match/flags.hpp"

namespace malpan {
namespace {

constexpr int kDay = 86'400'000;

TextResult<Done> readClock(const std::string& value, MatchPlan& plan) {
  const std::vector<std::string> parts = split(value, '+');
  plan.clock = parseCount(parts[0], kDay).value_or(0);
  plan.increment = parts.size() == 1 ? 0 : parseCount(parts[1], kDay).value_or(-1);
  if (parts.size() <= 2 && plan.clock > 0 && plan.increment >= 0) return Done{};
  return std::string("--clock takes milliseconds, as in 10000+100.");
}

TextResult<Done> readSprt(const std::string& value, MatchPlan& plan) {
  char* comma = nullptr;
  char* end = nullptr;
  const double elo0 = std::strtod(value.c_str(), &comma);
  const double elo1 = *comma == ',' ? std::strtod(comma + 1, &end) : elo0;
  if (!(elo0 < elo1) || end == nullptr || *end != '\0') {
    return std::string("--sprt takes two rising Elo figures, as in 0,10.");
  }
  plan.sprt = {.elo0 = elo0, .elo1 = elo1};
  return Done{};
}

TextResult<Done> readEngineFlag(const std::string& flag, const std::string& value,
                                MatchPlan& plan) {
  if (flag == "--engine") plan.engines.push_back({.command = value, .name = value});
  if (plan.engines.empty()) return flag + " comes after the --engine that it is for.";
  if (flag == "--name") plan.engines.back().name = value;
  if (flag == "--option") {
    const std::size_t equals = value.find('=');
    if (equals == std::string::npos) return std::string("--option takes NAME=VALUE.");
    plan.engines.back().options.emplace_back(value.substr(0, equals), value.substr(equals + 1));
  }
  return Done{};
}

TextResult<Done> readRules(const std::string& value, MatchPlan& plan) {
  const Result<RuleSet> rules = readRuleSet(value);
  if (!rules) return say(english(), rules.error());
  plan.rules = *rules;
  return Done{};
}

std::vector<Flag> flagsOf(MatchPlan& plan) {
  std::vector<Flag> flags{
      countFlag("--movetime", plan.moveTime, 1, kDay),
      countFlag("--nodes", plan.nodes, 1, 2'000'000'000),
      countFlag("--depth", plan.depth, 1, kMaxDepth),
      countFlag("--games", plan.games, 2, 100'000),
      countFlag("--concurrency", plan.concurrency, 1, 256),
      countFlag("--margin", plan.margin, 0, kDay),
      countFlag("--adjudicate", plan.adjudication, 1, kLargestEvaluation),
      countFlag("--seed", plan.seed, 0, 2'000'000'000),
      textFlag("--openings", plan.openings),
      textFlag("--pgn", plan.pgn),
      {"--clock", [&plan](const std::string& value) { return readClock(value, plan); }},
      {"--sprt", [&plan](const std::string& value) { return readSprt(value, plan); }},
      {"--rules", [&plan](const std::string& value) { return readRules(value, plan); }},
  };
  for (const char* name : {"--engine", "--name", "--option"}) {
    flags.push_back({name, [&plan, name](const std::string& value) {
                       return readEngineFlag(name, value, plan);
                     }});
  }
  return flags;
}

}  // namespace

TextResult<MatchPlan> readMatchPlan(std::span<const std::string> arguments) {
  MatchPlan plan;
  if (const TextResult<Done> read = readFlags(arguments, flagsOf(plan)); !read) return read.error();
  if (plan.engines.size() != 2) return std::string("A match needs two engines.");
  if (plan.games % 2 != 0)
    return std::string("Games are played in pairs, so --games must be even.");
  int limits = 0;
  for (const int limit : {plan.moveTime, plan.clock, plan.nodes, plan.depth}) {
    limits += limit > 0 ? 1 : 0;
  }
  if (limits != 1) return std::string("Give one of --movetime, --clock, --nodes and --depth.");
  return plan;
}

}  // namespace malpan
