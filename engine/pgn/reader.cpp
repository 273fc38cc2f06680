#include "pgn/reader.hpp"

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

  void add(const Token& token, const std::string& name, const KoreanDecoder& korean) {
    if (token.kind == TokenKind::BadTag) {
      const Facts facts{.input = decodeField(token.text.substr(0, 200), korean)};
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
    std::string value = unescapeTag(decodeField(token.text, korean));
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

}  // namespace

Result<std::string> preparePgn(std::string bytes) {
  if (bytes.size() > kMaxPgnBytes) return Error{cause::kFileTooLarge, {.number = kMaxPgnMegabytes}};
  return narrowText(std::move(bytes));
}

std::optional<PgnEntry> PgnReader::next() {
  if (!findNextGame(lexer_, games_ == 0, untaggedUntil_)) return std::nullopt;
  ++games_;
  const std::size_t gameAt = lexer_.position();
  GameDraft draft = readTags();
  if (games_ > kMaxPgnGames) {
    draft.fault =
        PlacedError{.error = {cause::kTooManyGames, {.number = kMaxPgnGames}}, .at = gameAt};
    lexer_.rewind(text_.size());
  }
  MovetextReader(lexer_, draft, korean_).read();

  PgnEntry entry{.game = std::move(draft.game), .last = draft.last};
  if (draft.fault) entry.error = place(*draft.fault, gameAt);
  for (const PlacedError& warning : draft.warnings)
    entry.warnings.push_back(place(warning, gameAt));
  return entry;
}

double PgnReader::progress() const {
  return text_.empty() ? 1
                       : static_cast<double>(lexer_.position()) / static_cast<double>(text_.size());
}

GameDraft PgnReader::readTags() {
  TagSection section;
  for (Lexer ahead = lexer_;;) {
    const Token token = ahead.next();
    // A comment among the tags is passed over, and one after the last is left for the moves.
    if (token.kind == TokenKind::Comment) continue;
    if (token.kind != TokenKind::Tag && (token.kind != TokenKind::BadTag || !isMeantAsTag(token)))
      break;
    const bool mayRepeat = !section.tags.all().empty() && section.count <= kMaxTags;
    if (mayRepeat && repeatsTag(section.tags, ahead, token)) break;
    section.add(token, Tags::tidyName(token.name), korean_);
    lexer_ = ahead;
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

void PgnReader::advance(Cursor& cursor, std::size_t to) const {
  while (cursor.at < to) {
    const Character c = firstCharacter(text_.substr(cursor.at));
    cursor.at += c.length;
    if (c.codePoint != 0xfeff) ++cursor.column;
    if (c.codePoint == '\n' || (c.codePoint == '\r' && text_.substr(cursor.at, 1) != "\n")) {
      ++cursor.line;
      cursor.column = 1;
    }
  }
}

Error PgnReader::place(const PlacedError& finding, std::size_t gameAt) {
  advance(cursor_, gameAt);
  Cursor there = cursor_;
  advance(there, finding.at);
  Error error = finding.error;
  error.placeInText = TextPlace{.game = games_, .line = there.line, .column = there.column};
  return error;
}

}  // namespace malpan
