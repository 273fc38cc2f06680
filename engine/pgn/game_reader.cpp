#include "pgn/game_reader.hpp"

#include "base/text.hpp"
#include "pgn/causes.hpp"
#include "pgn/titles.hpp"

namespace malpan {
namespace {

std::string unescapeTag(std::string value) {
  if (value.find('\\') == std::string::npos) return value;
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

/// A game's tags, read up to its moves or to the tags of the next game.
struct TagSection {
  Tags tags{};
  std::optional<PlacedError> fault{};
  std::size_t variantAt = 0;
  std::size_t fenAt = 0;
  /// Repeats count too. Past the limit nothing is looked up, since each look passes every tag.
  int count = 0;

  void add(const Token& token, const std::string& name) {
    if (token.kind == TokenKind::BadTag) {
      const Facts facts{.input = std::string(token.text.substr(0, 200))};
      if (!fault) fault = PlacedError{.error = {cause::kBadTag, facts}, .at = token.at};
      return;
    }
    if (++count > kMaxTags) {
      if (!fault)
        fault = PlacedError{.error = {cause::kTooManyTags, {.number = kMaxTags}}, .at = token.at};
      return;
    }
    if (name == "Variant") variantAt = token.at;
    if (name == "FEN") fenAt = token.at;
    std::string value = unescapeTag(toValidUtf8(token.text));
    static_cast<void>(tags.set(name, name == "Result" ? tidyResult(value) : std::move(value)));
  }
};

/// Games with no moves follow one another as tags alone, but a blank line can also stand among one
/// game's tags. A tag that the game already has tells the two apart.
bool repeatsTag(const Tags& tags, Lexer ahead, Token token) {
  const bool afterBlank = token.breaks > 1;
  for (int seen = 0; token.kind == TokenKind::Tag && seen < kMaxTags; ++seen) {
    if (seen > 0 && (!afterBlank || token.breaks > 1)) break;
    const std::string name = Tags::tidyName(token.name);
    const bool names = name == "Event" || name == "White" || name == "Black";
    const bool tells =
        afterBlank ? Tags::isWellKnown(name) : names && tags.all().back().name != name;
    if (tells && tags.find(name) != nullptr) return true;
    if (!afterBlank) break;
    token = ahead.next();
  }
  return false;
}

GameDraft readTags(Lexer& lexer) {
  TagSection section;
  for (Lexer ahead = lexer;;) {
    const Token token = ahead.next();
    // A comment among the tags is passed over, and one after the last is left for the moves.
    if (token.kind == TokenKind::Comment) continue;
    if (token.kind != TokenKind::Tag && (token.kind != TokenKind::BadTag || !isMeantAsTag(token)))
      break;
    const bool mayRepeat = !section.tags.all().empty() && section.count <= kMaxTags;
    if (mayRepeat && repeatsTag(section.tags, ahead, token)) break;
    section.add(token, Tags::tidyName(token.name));
    lexer = ahead;
  }

  const Result<ValidSetup> setup = readStart(section.tags);
  const Position start = setup ? setup->position : startingPosition(RuleSet::Standard);
  GameDraft draft{.game = {.tags = std::move(section.tags), .tree = MoveTree(start)},
                  .last = start,
                  .fault = std::move(section.fault)};
  if (setup) {
    for (const Error& warning : setup->warnings) draft.warnings.push_back({warning, section.fenAt});
  } else if (!draft.fault) {
    const bool variant = setup.error().cause == cause::kUnknownVariant;
    draft.fault =
        PlacedError{.error = setup.error(), .at = variant ? section.variantAt : section.fenAt};
  }
  return draft;
}

}  // namespace

GameDraft readGameDraft(Lexer& lexer) {
  GameDraft draft = readTags(lexer);
  MovetextReader(lexer, draft).read();
  return draft;
}

}  // namespace malpan
