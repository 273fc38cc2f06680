#include "messages/wording.hpp"

#include <cstddef>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "messages/catalogue.hpp"
#include "messages/causes.hpp"
#include "messages/particles.hpp"

namespace malpan {
namespace {

constexpr ByKind<Phrase> kKindNames{
    {Phrase::Pawn, Phrase::Knight, Phrase::Bishop, Phrase::Rook, Phrase::Queen, Phrase::King}};
constexpr ByKind<Phrase> kWays{{Phrase::PawnWay, Phrase::KnightWay, Phrase::BishopWay,
                                Phrase::RookWay, Phrase::QueenWay, Phrase::KingWay}};
constexpr BySide<Phrase> kSideNames{{Phrase::White, Phrase::Black}};

/// Whether a character could break the line, drive a terminal or reorder the text round it.
constexpr bool isControl(char32_t c) {
  return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

std::string quote(std::string_view input) {
  constexpr std::size_t kLongest = 32;
  const std::u32string letters = decodeUtf8(input);
  std::string text = "\"";
  for (const char32_t c : letters.substr(0, kLongest))
    appendUtf8(text, isControl(c) ? U'\ufffd' : c);
  return text + (letters.size() > kLongest ? "…\"" : "\"");
}

std::string alternatives(Language language, std::span<const std::string> choices) {
  if (choices.size() < 2) return join(choices, "");
  return join(choices.first(choices.size() - 1), ", ") + say(language, Phrase::Or) + choices.back();
}

std::optional<std::string> nameOnBoard(Language language, std::string_view name,
                                       const Facts& facts) {
  if (facts.mover) {
    if (name == "piece") return say(language, kKindNames[facts.mover->piece.kind()]);
    if (name == "way") return say(language, kWays[facts.mover->piece.kind()]);
    if (name == "from") return facts.mover->square.name();
  }
  if (facts.other) {
    if (name == "other") return say(language, kKindNames[facts.other->piece.kind()]);
    if (name == "at") return facts.other->square.name();
  }
  if (facts.side) {
    if (name == "side") return say(language, kSideNames[*facts.side]);
    if (name == "opponent") return say(language, kSideNames[opponentOf(*facts.side)]);
  }
  if (facts.target && name == "to") return facts.target->name();
  if (facts.kind && name == "kind") return say(language, kKindNames[*facts.kind]);
  return std::nullopt;
}

/// A placeholder with no fact behind it is left as it is, where tests will see it.
std::string valueOf(Language language, std::string_view name, const Facts& facts) {
  if (name == "input") return quote(facts.input);
  if (name == "text") return facts.text;
  if (name == "choices") return alternatives(language, facts.choices);
  if (name == "number" && facts.number) return std::to_string(*facts.number);
  if (name == "reach") {
    if (facts.choices.empty()) return "";
    return say(language, Phrase::Reach, {.text = alternatives(language, facts.choices)});
  }
  return nameOnBoard(language, name, facts).value_or('{' + std::string(name) + '}');
}

std::string fill(Language language, std::string_view pattern, const Facts& facts) {
  std::string text;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}', open);
    const std::vector<std::string> parts = split(pattern.substr(open + 1, close - open - 1), ':');
    const std::string value = valueOf(language, parts[0], facts);
    text.append(pattern.substr(0, open)).append(value);
    if (parts.size() > 1) text += korean::particleAfter(value, parts[1]);
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string_view patternIn(Language language, Phrase phrase) {
  return language == Language::Korean ? korean::patternFor(phrase) : english::patternFor(phrase);
}

std::string_view patternIn(Language language, Cause cause) {
  for (const Message& message :
       language == Language::Korean ? korean::errorMessages() : english::errorMessages()) {
    if (std::string_view(message.cause) == cause.name) return message.pattern;
  }
  return cause.name;
}

/// Advice on what to type at the board is of no use to someone who is opening a file.
std::string_view withoutAdvice(std::string_view pattern) {
  pattern = pattern.substr(0, pattern.find("{reach}"));
  const std::size_t command = pattern.find('`');
  const std::size_t stop = pattern.rfind(". ", command);
  const bool advises = command != std::string_view::npos && stop != std::string_view::npos;
  return advises ? pattern.substr(0, stop + 1) : pattern;
}

}  // namespace

Result<Language> readLanguage(std::string_view tag) {
  const std::string language = toLower(tag.substr(0, tag.find_first_of("-_.")));
  if (language == "en") return Language::English;
  if (language == "ko") return Language::Korean;
  return Error{cause::kUnknownLanguage, {.input = std::string(tag)}};
}

std::string say(Language language, Phrase phrase, const Facts& facts) {
  return fill(language, patternIn(language, phrase), facts);
}

namespace {

std::string sayError(Language language, const Error& error, bool inFile) {
  const std::string_view pattern = patternIn(language, error.cause);
  const std::optional<TextPlace>& place = error.placeInText;
  std::string text = fill(language, inFile ? withoutAdvice(pattern) : pattern, error.facts);
  if (place) {
    const Facts facts{.text = std::to_string(place->line),
                      .number = place->game,
                      .choices = {std::to_string(place->column)}};
    text = say(language, Phrase::InText, facts) + ' ' + text;
  }
  if (error.placeInList) {
    text = say(language, Phrase::InList, {.number = error.placeInList}) + ' ' + text;
  }
  for (const Error& fault : error.faults) text += ' ' + sayError(language, fault, inFile);
  if (!error.suggestions.empty()) {
    text += ' ' + say(language, Phrase::DidYouMean, {.choices = error.suggestions});
  }
  return text;
}

}  // namespace

std::string say(Language language, const Error& error) {
  return sayError(language, error, error.placeInText.has_value());
}

}  // namespace malpan
