#include "pgn/movetext.hpp"

#include <utility>

#include "base/text.hpp"
#include "pgn/causes.hpp"
#include "pgn/comment.hpp"
#include "pgn/markup.hpp"
#include "pgn/titles.hpp"

namespace malpan {

void MovetextReader::read() {
  while (true) {
    readPlainMoves();
    const Token token = lexer_.next();
    if (token.kind == TokenKind::End || beginsNextGame(token)) {
      if (token.kind == TokenKind::End && (draft_.isTagged || number_) && outer_.empty() &&
          !draft_.fault && draft_.game.resultOnBoard() == "*") {
        warn(token, {cause::kCutOff});
      }
      lexer_.rewind(token.at);
      break;
    }
    if (!take(token)) break;
  }
  if (!outer_.empty()) {
    fail({.at = line_.openedAt}, {cause::kUnclosedVariation});
    line_ = outer_.front();
  }
  settleWaiting();
  draft_.last = line_.position;
}

/// A game need not end with a result, and the next need not have tags.
bool MovetextReader::beginsNextGame(const Token& token) const {
  if (token.kind == TokenKind::Tag || token.kind == TokenKind::Epd) return true;
  if (token.kind == TokenKind::BadTag) return token.breaks > 0 && isMeantAsTag(token);
  if (token.kind != TokenKind::Number || token.number != 1 || token.dots > 1 || token.breaks == 0) {
    return false;
  }
  const int plies = draft_.game.tree.ply(line_.node);
  if (draft_.fault) return token.breaks > 1 && plies > 0;
  if (!outer_.empty() || plies == 0) return false;
  // "1. e4" and then "1. e5" is one game, and so is a first move by Black and then "1. e4".
  if (plies > 1) return true;
  Lexer ahead = lexer_;
  const Token word = ahead.next();
  return word.kind == TokenKind::Word &&
         !MoveReader(moves_).read(line_.position, splitGlyphs(word.text).move);
}

bool MovetextReader::take(const Token& token) {
  if (token.kind == TokenKind::Result && (outer_.empty() || draft_.fault)) {
    takeResult(token);
    return false;
  }
  if (draft_.fault) return true;
  if (token.kind != TokenKind::Comment) afterEmptyComment_ = false;
  switch (token.kind) {
    case TokenKind::Word: return takeWord(token);
    case TokenKind::Number:
      if (token.number) number_ = token;
      loneLetter_.reset();
      break;
    case TokenKind::Comment: takeComment(token); break;
    case TokenKind::Open: open(token); break;
    case TokenKind::Close: close(token); break;
    case TokenKind::UnclosedComment: fail(token, {cause::kUnclosedComment}); break;
    case TokenKind::BadTag:
      reject(token, {cause::kNotMovetext, {.input = std::string(token.text.substr(0, 200))}});
      break;
    default: break;
  }
  return true;
}

bool MovetextReader::takeWord(const Token& token) {
  const char initial = token.text.empty() ? ' ' : token.text[0];
  if (initial == '0' && token.text == "0-0" && isDoubleForfeit()) {
    takeResult({.kind = TokenKind::Result, .at = token.at, .text = "*"});
    return false;
  }
  if (token.breaks > 1 && outer_.empty() && line_.hasMove && beginsTitle(lexer_, token)) {
    lexer_.rewind(token.at);
    return false;
  }

  const MoveWord word = splitGlyphs(token.text);
  if (!word.move.empty() && !takeMove(token, word.move)) return true;
  loneLetter_.reset();
  if (token.text.size() == 1 && initial == 'N') loneLetter_ = PieceKind::Knight;
  if (token.text.size() == 1 && initial == 'D' && number_) loneLetter_ = PieceKind::Queen;
  for (const Nag nag : word.nags) {
    const bool waits = number_ || (!line_.hasMove && !outer_.empty());
    (waits ? waitingNags_ : draft_.game.tree.annotate(line_.node).nags).push_back(nag);
  }
  return true;
}

/// Whether the "0-0" that was just read repeats the Result tag, and is not castling.
bool MovetextReader::isDoubleForfeit() const {
  if (!outer_.empty() || draft_.game.tags.valueOr("Result") != "0-0") return false;
  if (line_.node == kRoot && !MoveReader(moves_).read(line_.position, "0-0")) return true;
  if (number_ && MoveReader(moves_).read(line_.position, "0-0")) return false;
  Lexer ahead = lexer_;
  Token next = ahead.next();
  while (next.kind == TokenKind::Comment) next = ahead.next();
  if (next.kind == TokenKind::Word) return next.breaks > 1 && !isMoveShaped(next.text);
  return next.kind == TokenKind::End || beginsHeader(next) || (next.breaks > 0 && next.number == 1);
}

/// Whether the move was played.
bool MovetextReader::takeMove(const Token& token, std::string_view word) {
  MoveTree& tree = draft_.game.tree;
  const Result<Move> move = moves_.read(line_.position, word);
  if (number_ && outer_.empty() && (move || move.error().cause != cause::kNotMovetext)) {
    checkNumber(*number_);
  }
  if (!move) {
    reject(token, move.error());
    return false;
  }
  if (loneLetter_ && MoveReader::pieceCouldGo(line_.position, *move, *loneLetter_)) {
    const char* const letter = loneLetter_ == PieceKind::Knight ? "N " : "D ";
    reject(token, {cause::kNotMovetext, {.input = letter + std::string(word)}});
    return false;
  }
  if (const Result<Done> room = tree.requireRoom(line_.node, 0); !room) fail(token, room.error());
  if (draft_.fault) return false;

  line_.node = tree.append(line_.node, *move);
  line_.previous = line_.position;
  line_.position = line_.previous.afterRecorded(*move);
  line_.hasMove = followsMove_ = true;
  number_.reset();
  if (waitingComments_.empty() && waitingNags_.empty()) return true;
  Notes& notes = tree.annotate(line_.node);
  notes.nags = std::exchange(waitingNags_, {});
  readWaitingComments(notes, notes.commentBefore);
  return true;
}

void MovetextReader::takeComment(const Token& token) {
  afterEmptyComment_ = afterEmptyComment_ || token.text.empty();
  std::string content = lexer_.sawHtml() ? withoutMarkup(token.text) : toValidUtf8(token.text);
  for (std::size_t i = 1; i < content.size(); ++i) {
    if (content[i] == '}' && content[i - 1] == '\\') content[i - 1] = '\0';
  }
  std::erase(content, '\0');
  const bool setApart = (number_ || afterEmptyComment_) && content.find("[%") == std::string::npos;
  if (setApart || (!followsMove_ && (line_.hasMove || !outer_.empty()))) {
    waitingComments_.append(content) += '\0';
    return;
  }
  Notes& notes = draft_.game.tree.annotate(line_.node);
  readComment(content, notes, notes.comment);
}

void MovetextReader::takeResult(const Token& token) {
  if (draft_.fault) return;
  PgnGame& game = draft_.game;
  if (game.result() == "*" && token.text != "*") {
    game.tags.set("Result", std::string(token.text));
  } else if (token.text != "*" && token.text != game.result()) {
    const Facts facts{.input = std::string(token.text), .text = std::string(game.result())};
    warn(token, {cause::kResultsDiffer, facts});
  }
  settleWaiting();
  followsMove_ = true;
  for (Lexer ahead = lexer_;; lexer_ = ahead) {
    const Token after = ahead.next();
    if (after.kind != TokenKind::Comment || after.breaks > 0) return;
    takeComment(after);
  }
}

void MovetextReader::checkNumber(const Token& number) {
  const int given = number.number.value_or(0);
  const int expected = line_.position.moveNumber() + numberOffset_.value_or(0);
  const bool first = !numberOffset_;
  numberOffset_ = given - line_.position.moveNumber();
  if (given == expected) return;
  const Facts facts{.text = std::to_string(expected), .number = given};
  const bool fromFen = draft_.game.tags.find("FEN") != nullptr;
  if (line_.node == kRoot && given > 1 && !fromFen) {
    fail(number, {cause::kMissingStart, facts});
  } else if (given == 1 && expected > 1 && !fromFen) {
    fail(number, {cause::kNumberedAgain, facts});
  } else if (!(first && fromFen) && !std::exchange(warnedOfNumber_, true)) {
    warn(number, {cause::kNumberOutOfStep, facts});
  }
}

void MovetextReader::open(const Token& token) {
  const MoveTree& tree = draft_.game.tree;
  const Result<Done> room = tree.requireRoom(kRoot, static_cast<int>(outer_.size()) + 1);
  if (!room) fail(token, room.error());
  if (!line_.hasMove && !draft_.fault) dropEarlyVariation(token);
  if (!line_.hasMove || draft_.fault) return;
  settleWaiting();
  outer_.push_back(line_);
  line_ = {.position = line_.previous,
           .previous = line_.previous,
           .node = tree.parent(line_.node),
           .openedAt = token.at};
  followsMove_ = false;
  loneLetter_.reset();
  number_.reset();
}

void MovetextReader::close(const Token& token) {
  if (outer_.empty()) {
    fail(token, {cause::kUnopenedVariation});
    return;
  }
  if (line_.hasMove) settleWaiting();
  line_ = outer_.back();
  outer_.pop_back();
  settleWaiting();
  followsMove_ = false;
  loneLetter_.reset();
  number_.reset();
}

void MovetextReader::settleWaiting() {
  if (waitingComments_.empty() && waitingNags_.empty()) return;
  Notes& notes = draft_.game.tree.annotate(line_.node);
  for (const Nag nag : std::exchange(waitingNags_, {})) notes.nags.push_back(nag);
  readWaitingComments(notes, notes.comment);
}

void MovetextReader::readWaitingComments(Notes& notes, std::string& text) {
  for (std::string_view rest = waitingComments_; !rest.empty();) {
    readComment(takePiece(rest, '\0'), notes, text);
  }
  waitingComments_.clear();
}

void MovetextReader::fail(const Token& token, const Error& error) {
  if (!draft_.fault) draft_.fault = PlacedError{.error = error, .at = token.at};
}

void MovetextReader::warn(const Token& token, const Error& warning) {
  draft_.warnings.push_back({.error = warning, .at = token.at});
}

}  // namespace malpan
