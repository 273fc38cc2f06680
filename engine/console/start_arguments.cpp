#include "console/start_arguments.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"
#include "game/causes.hpp"
#include "game/odds.hpp"
#include "notation/causes.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

bool isFenKeyword(const std::string& word) { return toLower(word) == "fen"; }

/// People paste a FEN and forget the keyword; only a FEN has slashes.
bool beginsFen(const std::string& word) {
  return isFenKeyword(word) || word.find('/') != std::string::npos;
}

bool meansLevel(const std::string& word) { return word == "level" || word == "레벨"; }
bool meansRating(const std::string& word) { return word == "rating" || word == "레이팅"; }

/// `keyword` is `vs`, or the name of a scale that followed it.
Result<Strength> readStrengthAfter(const std::string& keyword, const std::string& word) {
  const int number = parseCount(word, 9999).value_or(0);
  if (const Result<Level> level = Level::numbered(number); !level && meansLevel(keyword)) {
    return level.error();
  }
  if (const Result<Persona> rated = Persona::rated(number); !rated && meansRating(keyword)) {
    return rated.error();
  }
  return readStrength(word);
}

Error wrongCount() { return {cause::kWrongArguments, {.text = std::string(kStartUsage)}}; }

/// Reads the word that follows `vs`, `as`, `odds` or `clock`.
Result<Done> readClause(const std::string& keyword, const std::string& word,
                        StartOptions& options) {
  if (keyword == "as") {
    if (options.side || word.empty()) return wrongCount();
    const Result<SideChoice> side = readSideChoice(word);
    if (!side) return side.error();
    options.side = *side;
  } else if (keyword == "clock") {
    if (options.clock || word.empty()) return wrongCount();
    const Result<TimeControls> clock = readTimeControls(word);
    if (!clock) return clock.error();
    options.clock = *clock;
  } else if (keyword == "odds") {
    if (options.odds || word.empty()) return wrongCount();
    const Result<PieceKind> kind = readOdds(word);
    if (!kind) return kind.error();
    options.odds = *kind;
  } else if (options.computer || options.withFriend) {
    return wrongCount();
  } else if (toLower(word) == "friend") {
    options.withFriend = true;
  } else {
    const Result<Strength> strength = readStrengthAfter(keyword, word);
    if (!strength) return strength.error();
    options.computer = *strength;
  }
  return Done{};
}

/// Reads those clauses into the options, and returns the other words.
Result<std::vector<std::string>> takeClauses(std::span<const std::string> words,
                                             StartOptions& options) {
  std::vector<std::string> rest;
  const auto wordAt = [words](std::size_t i) { return i < words.size() ? words[i] : ""; };
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string keyword = toLower(words[i]);
    const bool opponent = keyword == "vs" || keyword == "vs.";
    if (!opponent && keyword != "as" && keyword != "odds" && keyword != "clock") {
      rest.push_back(words[i]);
      continue;
    }
    if (const std::string next = toLower(wordAt(i + 1));
        opponent && (meansLevel(next) || meansRating(next))) {
      keyword = next;
      ++i;
    }
    std::string word = wordAt(++i);
    // "5 + 3" is one time control.
    while (keyword == "clock" && i + 1 < words.size() &&
           (word.ends_with('+') || words[i + 1].starts_with('+'))) {
      word += words[++i];
    }
    if (const Result<Done> read = readClause(keyword, word, options); !read) return read.error();
  }
  return rest;
}

}  // namespace

Result<StartOptions> readStartArguments(std::span<const std::string> words) {
  StartOptions options;
  const Result<std::vector<std::string>> rest = takeClauses(words, options);
  if (!rest) return rest.error();
  words = *rest;

  const auto fenAt =
      static_cast<std::size_t>(std::ranges::find_if(words, beginsFen) - words.begin());
  if (fenAt < words.size()) {
    options.fen = join(words.subspan(isFenKeyword(words[fenAt]) ? fenAt + 1 : fenAt), " ");
    if (options.fen->empty()) return wrongCount();
    words = words.first(fenAt);
  }
  if (words.empty()) return options;

  // "king capture" and "chess 960" are one name in two words.
  const std::size_t nameLength = words.size() > 1 && readRuleSet(join(words.first(2), " ")) ? 2 : 1;
  const Result<RuleSet> rules = readRuleSet(join(words.first(nameLength), " "));
  if (!rules) return rules.error();
  options.rules = *rules;
  words = words.subspan(nameLength);
  if (words.empty()) return options;

  if (words.size() > 1) return wrongCount();
  options.number = parseCount(words[0], kChess960Starts - 1);
  if (options.number) return options;
  return *rules == RuleSet::Chess960 ? Error{cause::kBadStartNumber} : wrongCount();
}

}  // namespace malpan
