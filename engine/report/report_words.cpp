#include "report/report_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

int rounded(double value) { return static_cast<int>(std::round(value)); }

/// To a tenth while that still shows a difference.
std::string writeRoughly(Language language, double value) {
  const int tenths = rounded(value * 10);
  if (value >= 5 || tenths % 10 == 0) return std::to_string(rounded(value));
  return say(language, "rate.decimal", {{"whole", tenths / 10}, {"tenths", tenths % 10}});
}

enum class Unit : std::uint8_t { Games, Moves, Positions };

std::string describeRate(Language language, double count, int chances, Unit unit) {
  const double rate = chances > 0 ? count / chances : 0;
  if (unit == Unit::Positions) return std::to_string(rounded(rate * 100)) + '%';
  const std::string_view name = unit == Unit::Games ? "games" : "moves";
  if (rate <= 0) return say(language, "rate.over", {{"unit", name}, {"count", chances}});
  if (rate > 0.8 && unit == Unit::Games)
    return say(language, "rate.each", {{"count", writeRoughly(language, rate)}});
  return say(language, "rate.once", {{"unit", name}, {"count", writeRoughly(language, 1 / rate)}});
}

int shownRating(const PlayerReport& report) {
  constexpr int kStep = 50;
  const int held = std::clamp(report.rating, Baseline::kLowestRating, Baseline::kHighestRating);
  return (held + kStep / 2) / kStep * kStep;
}

}  // namespace

std::string describeBasis(Language language, const PlayerReport& report) {
  if (report.compared < kFewestGames) {
    return say(language, "report.tooFew", {{"count", report.compared}, {"number", kFewestGames}});
  }
  return say(language, "report.basis",
             {{"count", report.compared},
              {"rating", shownRating(report)},
              {"source", kRatingSourceNames[static_cast<std::size_t>(report.ratingSource)]},
              {"number", static_cast<int>(report.weaknesses.size())}});
}

std::string labelOf(Language language, Topic topic) {
  return sayOf(language, "topic.", nameOf(topic));
}

std::string describeTopic(Language language, const PlayerReport& report, Topic topic) {
  const Frequency& figures = report.topics[topic];
  if (figures.chances == 0) return say(language, "report.noChance");
  Unit unit = isPhase(topic) ? Unit::Moves : Unit::Games;
  if (isOfPositions(topic)) unit = Unit::Positions;
  const bool isNever = figures.count == 0 && unit != Unit::Positions;
  return say(language, isNever ? "report.never" : "report.habit",
             {{"topic", nameOf(topic).substr(0, nameOf(topic).find('-'))},
              {"habit", sayOf(language, "habit.", nameOf(topic))},
              {"own", describeRate(language, figures.count, figures.chances, unit)},
              {"peers", describeRate(language, figures.expected, figures.chances, unit)},
              {"rating", shownRating(report)}});
}

std::string describeEvidence(Language language, const PlayerReport& report, Topic topic) {
  const Frequency& figures = report.topics[topic];
  if (figures.chances == 0) return "";
  return say(language, "report.evidence",
             {{"count", figures.count},
              {"peers", writeRoughly(language, figures.expected)},
              {"number", figures.count > 0 && !isOfPositions(topic)
                             ? rounded(1.0 * figures.loss / figures.count)
                             : 0},
              {"verdict", nameOf(figures.comparison)}});
}

std::string labelOf(Language language, Tempo tempo) {
  return sayOf(language, "clocked.", kTempoNames[static_cast<std::size_t>(tempo)]);
}

std::string describeTempo(Language language, const PlayerReport& report, Tempo tempo) {
  const Frequency& figures = report.tempos[static_cast<std::size_t>(tempo)];
  if (figures.chances == 0) return say(language, "report.noChance");
  return say(language, "report.tempo",
             {{"count", figures.count},
              {"own", describeRate(language, figures.count, figures.chances, Unit::Moves)},
              {"verdict", tempo == Tempo::Considered ? "usual" : nameOf(figures.comparison)}});
}

std::string labelOfColour(Language language, const GameGroup& group) {
  return sayOfSide(language, "report.colour", group.games[0]->side);
}

std::string labelOfOpening(Language language, const GameGroup& group) {
  const OwnGame& game = *group.games[0];
  return say(language, "report.opening",
             {{"text", game.findings.opening}, {"side", nameOf(game.side)}});
}

std::string labelOfSpeed(Language language, const GameGroup& group) {
  return sayOf(language, "speed.", nameOf(group.games[0]->findings.speed));
}

std::string labelOfPeriod(Language /*language*/, const GameGroup& group) {
  const std::string first = writeDate(group.games.front()->findings.date);
  const std::string last = writeDate(group.games.back()->findings.date);
  return first == last ? first : first + " – " + last;
}

std::string labelOfTimeLosses(Language language, const GameGroup& /*group*/) {
  return say(language, "report.onTime");
}

std::string describeGroup(Language language, const GameGroup& group) {
  const auto [losses, draws, wins] = group.results;
  return say(language, "report.group",
             {{"count", static_cast<int>(group.games.size())},
              {"wins", wins},
              {"draws", draws},
              {"losses", losses},
              {"accuracy", group.accuracy ? std::to_string((*group.accuracy + 5) / 10) : "none"},
              {"verdict", nameOf(group.comparison)}});
}

std::string writeDate(int date) {
  std::string text = std::to_string(date / 10'000);
  for (const int part : {date / 100 % 100, date % 100}) {
    if (part == 0) break;
    text += '-' + std::to_string(100 + part).substr(1);
  }
  return text;
}

}  // namespace malpan
