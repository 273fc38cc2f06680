// How a `MovetextReader` saves the main line from text that it cannot play.

#include <algorithm>

#include "pgn/causes.hpp"
#include "pgn/comment.hpp"
#include "pgn/movetext.hpp"
#include "pgn/titles.hpp"

namespace malpan {
namespace {

bool endsGame(const Token& token) { return token.kind == TokenKind::End || beginsHeader(token); }

/// Moves the lexer past the ")" that closes the variation it is in, if this game has one.
std::optional<std::size_t> passVariation(Lexer& lexer) {
  Lexer ahead = lexer;
  bool afterResult = false;
  for (int depth = 1;;) {
    const Token token = ahead.next();
    const bool numberedAnew = token.number == 1 && (token.breaks > 1 || afterResult);
    if (endsGame(token) || numberedAnew) return std::nullopt;
    afterResult = token.kind == TokenKind::Result;
    if (token.kind == TokenKind::Open) ++depth;
    if (token.kind != TokenKind::Close || --depth > 0) continue;
    lexer = ahead;
    return token.at;
  }
}

}  // namespace

void MovetextReader::reject(const Token& token, const Error& error) {
  if (draft_.fault) return;
  draft_.hasMisreadWord = true;
  const std::size_t from = number_ ? number_->at : token.at;
  if (outer_.empty()) {
    if (!dropKingMoves(token, from)) fail(token, error);
    return;
  }
  // Each takes long to explain, in each alphabet.
  constexpr int kMostDropped = 1000;
  const std::optional<std::size_t> closeAt =
      draft_.dropped < kMostDropped ? passVariation(lexer_) : std::nullopt;
  if (!closeAt) {
    fail(token, error);
    return;
  }
  const bool whole = !line_.hasMove;
  if (whole) {
    waitingComments_.clear();
    waitingNags_.clear();
  }
  keepAsComment(whole ? line_.openedAt : from, whole ? lexer_.position() : *closeAt, token,
                {cause::kVariationDropped, {}, {error}});
  close(token);
}

void MovetextReader::dropEarlyVariation(const Token& open) {
  const Error error{cause::kVariationBeforeMove};
  if (passVariation(lexer_)) {
    keepAsComment(open.at, lexer_.position(), open, {cause::kVariationDropped, {}, {error}});
  } else {
    fail(open, error);
  }
}

/// An electronic board is told the result by standing both kings in the centre, and often takes
/// that for a move or two.
bool MovetextReader::dropKingMoves(const Token& first, std::size_t from) {
  Lexer ahead = lexer_;
  std::size_t end = 0;
  int moves = 0;
  Token token = first;
  for (; !endsGame(token) && token.kind != TokenKind::Result; token = ahead.next()) {
    if (token.kind == TokenKind::Word) {
      const std::string_view move = splitGlyphs(token.text).move;
      if (!move.empty() && (++moves > 2 || !moves_.putsKingInCentre(move))) return false;
    } else if (token.kind != TokenKind::Number && token.kind != TokenKind::Comment) {
      return false;
    }
    end = ahead.position();
  }
  const bool decided = token.kind == TokenKind::Result && token.text != "*";
  if (moves == 0 || (!decided && draft_.game.result() == "*")) return false;
  keepAsComment(from, end, first, {cause::kLastMoveDropped, {.input = std::string(first.text)}});
  number_.reset();
  lexer_.rewind(end);
  return true;
}

void MovetextReader::keepAsComment(std::size_t from, std::size_t to, const Token& token,
                                   const Error& warning) {
  constexpr int kMostWarnings = 10;
  if (++draft_.dropped <= kMostWarnings) warn(token, warning);
  const std::string text = tidyComment(toValidUtf8(lexer_.between(from, to)), 2);
  waitingComments_.append(escapeComment(text)) += '\0';
}

}  // namespace malpan
