#include "match/plan.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "messages/wording.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

struct CountFlag {
  std::string_view name;
  int MatchPlan::* setting;
  int least;
  int most;
};

constexpr int kDay = 86'400'000;

constexpr std::array<CountFlag, 8> kCountFlags{{
    {"--movetime", &MatchPlan::moveTime, 1, kDay},
    {"--nodes", &MatchPlan::nodes, 1, 2'000'000'000},
    {"--depth", &MatchPlan::depth, 1, kMaxDepth},
    {"--games", &MatchPlan::games, 2, 100'000},
    {"--concurrency", &MatchPlan::concurrency, 1, 256},
    {"--margin", &MatchPlan::margin, 0, kDay},
    {"--adjudicate", &MatchPlan::adjudication, 1, kLargestEvaluation},
    {"--seed", &MatchPlan::seed, 0, 2'000'000'000},
}};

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

TextResult<Done> readFlag(const std::string& flag, const std::string& value, MatchPlan& plan) {
  for (const CountFlag& count : kCountFlags) {
    if (flag != count.name) continue;
    plan.*count.setting = parseCount(value, count.most).value_or(-1);
    if (plan.*count.setting >= count.least) return Done{};
    return flag + " takes a whole number from " + std::to_string(count.least) + " to " +
           std::to_string(count.most) + '.';
  }
  if (flag == "--engine" || flag == "--name" || flag == "--option") {
    return readEngineFlag(flag, value, plan);
  }
  if (flag == "--clock") return readClock(value, plan);
  if (flag == "--sprt") return readSprt(value, plan);
  if (flag == "--rules") {
    const Result<RuleSet> rules = readRuleSet(value);
    if (!rules) return say(Language::English, rules.error());
    plan.rules = *rules;
  } else if (flag == "--openings" || flag == "--pgn") {
    (flag == "--pgn" ? plan.pgn : plan.openings) = value;
  } else {
    return "There is no option " + flag + '.';
  }
  return Done{};
}

}  // namespace

TextResult<MatchPlan> readMatchPlan(std::span<const std::string> arguments) {
  MatchPlan plan;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    if (i + 1 == arguments.size()) return arguments[i] + " needs a value.";
    const TextResult<Done> read = readFlag(arguments[i], arguments[i + 1], plan);
    if (!read) return read.error();
  }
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
