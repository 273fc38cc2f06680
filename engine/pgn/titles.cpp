#include "pgn/titles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "pgn/pgn_game.hpp"
#include "pgn/words.hpp"

namespace malpan {
namespace {

bool isMove(const Token& token) {
  return token.kind == TokenKind::Word && isMoveShaped(token.text);
}

/// A move, or a slip for one such as "Nf9".
bool isMeantAsMove(const Token& token) {
  constexpr std::size_t kLongestMove = 7;
  return isMove(token) || (token.kind == TokenKind::Word && token.text.size() <= kLongestMove &&
                           std::ranges::any_of(token.text, isDigit));
}

/// `first` has just been read, and is the first token of its line.
bool beginsMoves(Lexer ahead, const Token& first) {
  constexpr int kLooksLikeAYear = 1000;
  if (first.kind == TokenKind::Number) {
    if (first.number >= kLooksLikeAYear) return false;
    Token next = ahead.next();
    for (int skipped = 0; skipped < 3 && !isMeantAsMove(next); ++skipped) {
      if (next.kind == TokenKind::End || beginsHeader(next) || (next.breaks > 0 && skipped > 0))
        break;
      next = ahead.next();
    }
    return first.dots > 0 ? isMeantAsMove(next) : isMove(next);
  }
  if (!isMove(first)) return false;
  const Token second = ahead.next();
  return second.kind != TokenKind::Word || second.breaks > 0 || isMeantAsMove(second) ||
         splitGlyphs(second.text).move.empty();
}

struct Prose {
  /// The first token after it: a tag, moves or the end.
  Token next;
  /// Where the comments right before that token begin.
  std::size_t commentsAt;
  /// The first line that has a numbered move in it.
  std::optional<std::size_t> movesAt{};
  std::optional<std::size_t> at{};
};

bool isMoveNumber(const Token& token) { return token.kind == TokenKind::Number && token.dots > 0; }

Prose passProse(Lexer lexer, bool resultIsGame, bool stopsAtMoves) {
  Prose prose{.next = {}, .commentsAt = lexer.position()};
  std::optional<std::size_t> lineAt;
  bool numbered = false;
  while (!stopsAtMoves || !prose.movesAt) {
    prose.next = lexer.next();
    const Token& token = prose.next;
    if (token.kind == TokenKind::End || beginsHeader(token)) return prose;
    if (token.breaks > 0) lineAt.reset();
    if (!lineAt) {
      if (token.kind == TokenKind::Comment) continue;
      if (beginsMoves(lexer, token)) return prose;
      if (token.kind == TokenKind::Result && resultIsGame && !prose.at) return prose;
      if (token.kind == TokenKind::UnclosedComment)
        prose.movesAt = prose.movesAt.value_or(token.at);
      lineAt = token.at;
      prose.at = prose.at.value_or(token.at);
    }
    if (numbered && !prose.movesAt && isMove(token)) prose.movesAt = lineAt;
    numbered = isMoveNumber(token);
    prose.commentsAt = lexer.position();
  }
  return prose;
}

}  // namespace

bool isMeantAsTag(const Token& token) {
  return token.text.find('"') != std::string_view::npos ||
         Tags::isWellKnown(Tags::tidyName(token.name.substr(0, 8)));
}

bool beginsHeader(const Token& token) {
  return token.kind == TokenKind::Tag || token.kind == TokenKind::Epd ||
         (token.kind == TokenKind::BadTag && isMeantAsTag(token));
}

bool beginsTitle(const Lexer& lexer, const Token& word) {
  if (isMeantAsMove(word) || splitGlyphs(word.text).move.empty()) return false;
  Lexer ahead = lexer;
  ahead.rewind(word.at);
  const Prose prose = passProse(ahead, false, true);
  return beginsHeader(prose.next) && !prose.movesAt;
}

bool findNextGame(Lexer& lexer, bool isFirst, std::size_t& untaggedUntil) {
  const Prose prose = passProse(lexer, isFirst, lexer.position() < untaggedUntil);
  const bool ended = prose.next.kind == TokenKind::End;
  if (beginsHeader(prose.next)) {
    lexer.rewind(prose.next.at);
  } else if (prose.movesAt) {
    untaggedUntil = std::max(untaggedUntil, prose.next.at);
    lexer.rewind(*prose.movesAt);
  } else if (ended && isFirst && prose.at) {
    lexer.rewind(*prose.at);
  } else {
    lexer.rewind(ended ? prose.next.at : prose.commentsAt);
    return !ended;
  }
  return true;
}

}  // namespace malpan
