#include "messages/wording.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "notation/causes.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "rules/causes.hpp"

namespace malpan {
namespace {

/// Their `choices` are the squares that the piece can go to instead.
constexpr std::array kCausesWithReach{
    cause::kSameSquare, cause::kOwnPiece,         cause::kWrongWay,
    cause::kBlocked,    cause::kPawnBlocked,      cause::kPawnNeedsCapture,
    cause::kPawnTooFar, cause::kEnPassantExpired, cause::kKingAttacked,
    cause::kPinned,     cause::kExposesKing,      cause::kNoEnPassantInRules};

/// Whether a character could break the line, drive a terminal or reorder the text round it.
constexpr bool isControl(char32_t c) {
  return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

std::string quote(std::string_view input) {
  constexpr std::size_t kLongest = 32;
  const std::u32string letters = decodeUtf8(input);
  return '"' + printable(letters.substr(0, kLongest)) + (letters.size() > kLongest ? "…\"" : "\"");
}

std::string alternatives(Language language, std::span<const std::string> choices) {
  if (choices.size() < 2) return join(choices, "");
  return say(language, "list.or",
             {{"first", join(choices.first(choices.size() - 1), ", ")}, {"last", choices.back()}});
}

std::vector<NamedValue> valuesOf(Language language, const Error& error) {
  const Facts& facts = error.facts;
  std::vector<NamedValue> values;
  const auto add = [&values](const char* name, std::string_view text) {
    values.emplace_back(name, text);
  };
  add("input", quote(facts.input));
  add("text", facts.text);
  std::vector<std::string> choices = facts.choices;
  if (error.cause == cause::kAmbiguousMove) {
    for (std::string& san : choices) san = language->pieceLetters.inSan(san);
  }
  add("choices", alternatives(language, choices));
  if (facts.number) add("number", std::to_string(*facts.number));
  if (facts.mover) {
    add("piece", nameOf(facts.mover->piece.kind()));
    add("from", facts.mover->square.name());
  }
  if (facts.other) {
    add("other", nameOf(facts.other->piece.kind()));
    add("at", facts.other->square.name());
  }
  if (facts.side) {
    add("side", nameOf(*facts.side));
    add("opponent", nameOf(opponentOf(*facts.side)));
  }
  if (facts.target) add("to", facts.target->name());
  if (facts.kind) add("kind", nameOf(*facts.kind));
  return values;
}

/// The key of what to type at the board instead, which not every cause has.
std::string adviceFor(const Error& error) {
  const bool reaches =
      !error.facts.choices.empty() && std::ranges::count(kCausesWithReach, error.cause) > 0;
  return reaches ? "error.reach" : std::string(error.cause.name) + ".advice";
}

void addSentence(std::string& text, const std::string& sentence) {
  if (!text.empty()) text += ' ';
  text += sentence;
}

void addError(std::string& text, Language language, const Error& error, bool inFile) {
  if (error.placeInList)
    addSentence(text, say(language, "error.inList", {{"place", *error.placeInList}}));
  if (const std::optional<TextPlace>& place = error.placeInText) {
    addSentence(text,
                say(language, "error.inText",
                    {{"game", place->game}, {"line", place->line}, {"column", place->column}}));
  }
  const std::vector<NamedValue> values = valuesOf(language, error);
  addSentence(text, say(language, error.cause.name, values));
  // Advice is of no use to someone who is opening a file.
  if (const std::string advice = adviceFor(error); !inFile && language->find(advice)) {
    addSentence(text, say(language, advice, values));
  }
  for (const Error& fault : error.faults) addError(text, language, fault, inFile);
  if (!error.suggestions.empty()) {
    addSentence(text, say(language, "error.didYouMean",
                          {{"choices", alternatives(language, error.suggestions)}}));
  }
}

}  // namespace

std::string showMove(Language language, const Position& position, Move move) {
  return language->pieceLetters.inSan(writeSan(position, move));
}

std::string printable(std::u32string_view letters) {
  std::string text;
  for (const char32_t c : letters) appendUtf8(text, isControl(c) ? U'\ufffd' : c);
  return text;
}

std::string say(Language language, std::string_view key, std::span<const NamedValue> values) {
  return formatMessage(language, language->find(key).value_or(key), values);
}

std::string say(Language language, std::string_view key, std::initializer_list<NamedValue> values) {
  return say(language, key, std::span(values.begin(), values.size()));
}

std::string sayOf(Language language, std::string_view group, std::string_view id) {
  return say(language, std::string(group).append(id));
}

std::string sayOfSide(Language language, std::string_view key, Side side) {
  return say(language, key, {{"side", nameOf(side)}, {"opponent", nameOf(opponentOf(side))}});
}

std::string say(Language language, const Error& error) {
  std::string text;
  addError(text, language, error, error.placeInText.has_value());
  return text;
}

std::string sayAsWarning(Language language, const Error& warning) {
  return say(language, "error.warning", {{"warning", say(language, warning)}});
}

}  // namespace malpan
