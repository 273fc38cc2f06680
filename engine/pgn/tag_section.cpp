#include "pgn/tag_section.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "notation/epd.hpp"
#include "notation/fen.hpp"
#include "pgn/causes.hpp"
#include "pgn/comment.hpp"
#include "pgn/markup.hpp"
#include "pgn/titles.hpp"
#include "rules/last_move.hpp"

namespace malpan {
namespace {

using std::operator""sv;

std::string unescapeTag(std::string_view value) {
  std::string plain;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const bool escapes =
        value[i] == '\\' && i + 1 < value.size() && (value[i + 1] == '\\' || value[i + 1] == '"');
    plain += value[escapes ? ++i : i];
  }
  return plain;
}

/// "½–½" becomes "1/2-1/2". What is no result stays as it is.
std::string tidyResult(const std::string& value) {
  Lexer lexer(value);
  const Token token = lexer.next();
  const bool isResult = token.kind == TokenKind::Result && lexer.next().kind == TokenKind::End;
  return isResult ? std::string(token.text) : value;
}

/// Three numbers that are no year, month and day. "??" and zero stand for what is not known.
bool isImpossibleDate(std::string_view date) {
  constexpr int kLargest = 9999;
  std::array<int, 3> parts{};
  for (int& part : parts) {
    const std::size_t end = std::min(date.find_first_of(".-/"), date.size());
    part = parseCount(date.substr(0, end), kLargest).value_or(0);
    date.remove_prefix(std::min(end + 1, date.size()));
  }
  const auto [year, month, day] = parts;
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  const bool shortMonth = month == 4 || month == 6 || month == 9 || month == 11;
  const int february = leap ? 29 : 28;
  return month > 12 || day > (month == 2 ? february : 31 - (shortMonth ? 1 : 0));
}

/// A game's tags, read up to its moves or to the tags of the next game.
struct TagSection {
  Tags tags{};
  std::optional<PlacedError> fault{};
  std::size_t variantAt = 0;
  std::size_t fenAt = 0;
  std::size_t dateAt = 0;
  /// Repeats count too. Past the limit nothing is looked up, since each look passes every tag.
  int count = 0;
  int wellKnownCount = 0;
  bool isEpd = false;
  std::string_view operations{};

  bool isFull() const { return count > kMaxTags || wellKnownCount > kMaxTags; }

  void addEpd(const Token& token) {
    const Result<Setup> setup = parseFen(token.text);
    isEpd = true;
    fenAt = token.at;
    if (!setup) {
      fault = PlacedError{.error = setup.error(), .at = token.at};
      return;
    }
    const Epd epd = splitEpd(token.text);
    operations = epd.operations;
    if (const std::optional<std::string_view> id = epd.operandOf("id")) {
      tags.set("Event", toValidUtf8(*id));
    }
    tags.set("SetUp", "1");
    tags.set("FEN", writeFen(*setup));
  }

  void add(const Token& token, std::string&& name) {
    if (token.kind == TokenKind::BadTag) {
      const Facts facts{.input = std::string(token.text.substr(0, 200))};
      if (!fault) fault = PlacedError{.error = {cause::kBadTag, facts}, .at = token.at};
      return;
    }
    if (!isFull()) ++(Tags::isWellKnown(name) ? wellKnownCount : count);
    if (isFull()) {
      if (!fault)
        fault = PlacedError{.error = {cause::kTooManyTags, {.number = kMaxTags}}, .at = token.at};
      return;
    }
    if (name == "Variant"sv) variantAt = token.at;
    if (name == "Date"sv) dateAt = token.at;
    if (name == "FEN"sv) fenAt = token.at;
    Tag tag{.name = std::move(name), .value = toValidUtf8(token.text)};
    if (token.mayHaveEscapes) tag.value = unescapeTag(tag.value);
    if (tag.name == "Result"sv) tag.value = tidyResult(tag.value);
    tags.set(std::move(tag));
  }
};

bool namesGame(std::string_view tag) { return tag == "Event" || tag == "White" || tag == "Black"; }

/// Games with no moves follow one another as tags alone, but a blank line can also stand among one
/// game's tags. A tag that the game already has tells the two apart.
bool repeatsTag(const Tags& tags, Lexer ahead, Token token) {
  const bool afterBlank = token.breaks > 1;
  for (int seen = 0; token.kind == TokenKind::Tag && seen < kMaxTags; ++seen) {
    if (seen > 0 && (!afterBlank || token.breaks > 1)) break;
    const std::string name = Tags::tidyName(token.name);
    const bool tells =
        afterBlank ? Tags::isWellKnown(name) : namesGame(name) && tags.all().back().name != name;
    if (tells && tags.find(name) != nullptr) return true;
    if (!afterBlank) break;
    token = ahead.next();
  }
  return false;
}

TagSection readTags(Lexer& lexer) {
  TagSection section;
  Lexer ahead = lexer;
  while (true) {
    const Token token = ahead.next();
    // A comment among the tags is passed over, and one after the last is left for the moves.
    if (token.kind == TokenKind::Comment) continue;
    if (token.kind == TokenKind::Epd && section.tags.all().empty() && !section.fault) {
      section.addEpd(token);
      lexer = ahead;
    }
    if (token.kind == TokenKind::Epd || !beginsHeader(token)) break;
    std::string name = Tags::tidyName(token.name);
    const bool mayRepeat =
        !section.tags.all().empty() && !section.isFull() && (token.breaks > 1 || namesGame(name));
    if (mayRepeat && repeatsTag(section.tags, ahead, token)) break;
    section.add(token, std::move(name));
    lexer = ahead;
  }
  if (ahead.sawHtml()) {
    for (const Tag& tag : section.tags.all()) {
      section.tags.set(tag.name, withoutMarkup(tag.value));
    }
  }
  // It is written as "*", since PGN has no such result.
  if (section.tags.valueOr("Result") == "0-0" && section.tags.find("Termination") == nullptr &&
      section.tags.hasRoomFor("Termination")) {
    section.tags.set("Termination", "double forfeit");
  }
  return section;
}

}  // namespace

GameDraft readTagSection(Lexer& lexer, bool asChess960) {
  TagSection section = readTags(lexer);
  const Result<ValidSetup> setup = readStart(section.tags, asChess960);
  const Position start = setup ? setup->position : startingPosition(RuleSet::Standard);
  GameDraft draft{.game = {.tags = std::move(section.tags), .tree = MoveTree(start)},
                  .last = start,
                  .fault = std::move(section.fault),
                  .isTagged = section.count + section.wellKnownCount > 0,
                  .isEpd = section.isEpd};
  constexpr int kUsualMoves = 200;
  draft.game.tree.reserve(kUsualMoves);
  if (!section.operations.empty()) {
    draft.game.tree.annotate(kRoot).comment = tidyComment(toValidUtf8(section.operations), 1);
  }
  const std::string_view date = draft.game.tags.valueOr("Date");
  if (isImpossibleDate(date)) {
    draft.warnings.push_back({{cause::kBadDate, {.input = std::string(date)}}, section.dateAt});
  }
  if (setup) {
    for (const Error& warning : setup->warnings) draft.warnings.push_back({warning, section.fenAt});
    if (const std::optional<Error> check = findImpossibleCheck(start)) {
      draft.warnings.push_back({*check, section.fenAt});
    }
  } else if (!draft.fault) {
    const bool variant = setup.error().cause == cause::kUnknownVariant;
    draft.fault =
        PlacedError{.error = setup.error(), .at = variant ? section.variantAt : section.fenAt};
  }
  return draft;
}

}  // namespace malpan
