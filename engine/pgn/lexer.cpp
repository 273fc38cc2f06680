#include "pgn/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/swar.hpp"
#include "base/text.hpp"
#include "notation/names.hpp"
#include "notation/typed_text.hpp"
#include "pgn/markup.hpp"

namespace malpan {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kLongestWord = 128;
/// The most that is looked at beyond the end of a scan.
constexpr std::size_t kLookAhead = 1000;

constexpr bool isLineEnd(char32_t c) { return c == '\n' || c == '\r'; }
constexpr bool isDigit32(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool isQuote(char32_t c) {
  return c == '"' || c == U'“' || c == U'”' || c == U'„' || c == U'″';
}

constexpr bool endsWord(char32_t c) {
  return c <= ' ' || c == '{' || c == '(' || c == ')' || c == '[' || c == ';' || c == '*' ||
         c == '$' || c == '<' || c == '&';
}

constexpr auto kPlainAscii = [] {
  std::array<unsigned char, 0x80> plain{};
  for (unsigned char c = 0; c < 0x80; ++c) {
    const bool blank = (c < ' ' && !isLineEnd(c)) || c == ',' || c == '"' || c == '`';
    plain[c] = blank ? ' ' : c;
  }
  return plain;
}();

/// Kept out of line, so that the usual case stays small.
[[gnu::noinline]] Utf8Character firstPlain(std::string_view text) {
  const Utf8Character first = firstHtmlCharacter(text);
  return {.codePoint = isInvisible(first.codePoint) ? U' ' : toPlain(first.codePoint),
          .length = first.length};
}

bool mayBeBbCode(std::string_view text) {
  return text.size() > 4 && (text[4] == ']' || text[1] == '/');
}

bool mayBeTime(std::string_view text) {
  return text.size() > 3 && (text[1] == ':' || text[2] == ':' || text[3] == ':');
}

/// Russian games often have Cyrillic letters for the Latin ones that look the same.
char32_t toLatinLookalike(char32_t c) {
  const std::size_t at = std::u32string_view(U"асехрО").find(c);
  return at == kNone ? c : static_cast<char32_t>("acexpO"[at]);
}

}  // namespace

bool beginsTagLine(std::string_view text) {
  const std::string_view start = text.substr(0, 24);
  const std::size_t quote = start.find(" \"");
  return start.size() > 2 && start[0] == '[' && isUpper(start[1]) && quote != kNone &&
         quote == start.find(' ');
}

Lexer Lexer::continuedIn(std::string_view rest, bool& cameToEnd) const {
  Lexer lexer(rest);
  lexer.breaks_ = breaks_;
  lexer.cameToEnd_ = &cameToEnd;
  return lexer;
}

/// Every scan of no fixed length says where it stopped.
inline void Lexer::noteReach(std::size_t at) const {
  if (text_.size() - at <= kLookAhead + 1 && cameToEnd_ != nullptr) *cameToEnd_ = true;
}

inline Utf8Character Lexer::peek(std::size_t at) const {
  if (at >= text_.size()) return {.codePoint = 0, .length = 0};
  const auto byte = static_cast<unsigned char>(text_[at]);
  if (byte < kPlainAscii.size() && byte != '&')
    return {.codePoint = kPlainAscii[byte], .length = 1};
  return firstPlain(text_.substr(at));
}

/// Stops at a quotation mark, which only tags care about.
std::size_t Lexer::skipBlanks(std::size_t at) const {
  while (peek(at).codePoint == ' ' && !isQuote(firstHtmlCharacter(text_.substr(at)).codePoint)) {
    at += peek(at).length;
  }
  noteReach(at);
  return at;
}

std::size_t Lexer::endOfLine(std::size_t at) const {
  while (at < text_.size() && text_[at] != '\n' && text_[at] != '\r') ++at;
  return at;
}

bool Lexer::skipMarkup() {
  const Markup markup = firstMarkup(text_.substr(at_));
  sawHtml_ = sawHtml_ || (markup.length > 0 && text_[at_] == '<');
  at_ += markup.length;
  if (markup.breaksLine) ++breaks_;
  return markup.length > 0;
}

void Lexer::skipSpace() {
  while (true) {
    const auto [c, length] = peek(at_);
    if (c == ' ' || isLineEnd(c)) {
      if (c == '\n' || (c == '\r' && peek(at_ + 1).codePoint != '\n')) ++breaks_;
      at_ += length;
    } else if (c == '%' && breaks_ > 0) {
      at_ = endOfLine(at_);
    } else if ((c != '<' && (c != '[' || !mayBeBbCode(text_.substr(at_)))) || !skipMarkup()) {
      return;
    }
  }
}

Token Lexer::next() {
  const Token token = readToken();
  noteReach(at_);
  return token;
}

inline Token Lexer::readToken() {
  skipSpace();
  Token token{.at = at_, .breaks = std::exchange(breaks_, 0)};
  const auto [c, length] = peek(at_);
  if (length == 0) return token;

  if (token.breaks > 0 && c != '[' && readEpd(token)) return token;
  if ((c == '(' || c == '[' || isDigit32(c)) && mayBeTime(text_.substr(at_)) && readTime(token)) {
    return token;
  }

  if (c < 0x80 && isLetter(static_cast<char>(c))) {
    readWord(token);
  } else if (c == '[') {
    if (!readPlainTag(token)) readTag(token);
  } else if (c == '{') {
    readBraces(token);
  } else if (c == ';') {
    token.kind = TokenKind::Comment;
    token.text = text_.substr(at_ + length, endOfLine(at_) - at_ - length);
    at_ += length + token.text.size();
  } else if (c == '(' || c == ')') {
    token.kind = c == '(' ? TokenKind::Open : TokenKind::Close;
    at_ += length;
  } else if (!readResult(token)) {
    // Castling and the null move can be written with zeros.
    const char32_t second = peek(at_ + length).codePoint;
    const bool zeros = c == '0' && (second == '-' || second == '0');
    if ((isDigit32(c) && !zeros) || c == '.' || c == U'…') {
      readNumber(token);
    } else {
      readWord(token);
    }
  }
  return token;
}

/// `[Name "value"]` and a line end, as nearly every tag is.
bool Lexer::readPlainTag(Token& token) {
  const char* const first = text_.data() + at_;
  const char* const end = text_.data() + text_.size();
  const char* next = first + 1;
  while (next < end && isLetter(*next)) ++next;
  if (*first != '[' || next == first + 1 || end - next < 2 || next[0] != ' ' || next[1] != '"')
    return false;
  const char* const value = next + 2;
  const char* quote = value;
  for (int plain = 8; plain == 8 && end - quote >= 8; quote += plain) {
    const swar::Word word = swar::load(quote);
    plain = swar::bytesBefore(swar::below(word, ' ') | swar::equal(word, '"') |
                              swar::equal(word, '\\'));
  }
  if (end - quote < 3 || quote[0] != '"' || quote[1] != ']' ||
      (quote[2] != '\n' && quote[2] != '\r'))
    return false;
  token.kind = TokenKind::Tag;
  token.name = {first + 1, next};
  token.text = {value, quote};
  at_ += static_cast<std::size_t>(quote + 2 - first);
  return true;
}

void Lexer::readTag(Token& token) {
  std::size_t nameAt = skipBlanks(at_ + peek(at_).length);
  if (peek(nameAt).codePoint == '[') nameAt += peek(nameAt).length;
  std::size_t nameEnd = nameAt;
  while (peek(nameEnd).codePoint > ' ' && text_[nameEnd] != ']') nameEnd += peek(nameEnd).length;
  token.name = text_.substr(nameAt, nameEnd - nameAt);
  if (!token.name.empty() && readTagValue(token, skipBlanks(nameEnd))) {
    token.kind = TokenKind::Tag;
    token.mayHaveEscapes = true;
    for (std::size_t at = skipBlanks(at_); text_.substr(at).starts_with(']');
         at = skipBlanks(at_)) {
      at_ = at + 1;
    }
    return;
  }
  token.kind = TokenKind::BadTag;
  token.text = text_.substr(at_, endOfLine(at_) - at_);
  at_ += token.text.size();
}

/// The value ends at a quotation mark that a "]" follows, since many programs escape none.
bool Lexer::readTagValue(Token& token, std::size_t at) {
  if (at == text_.size()) return false;
  const Utf8Character opening = firstHtmlCharacter(text_.substr(at));
  if (!isQuote(opening.codePoint)) return false;
  const std::size_t begin = at + opening.length;
  sawHtml_ = sawHtml_ || text_[at] == '&';

  bool found = false;
  bool escaped = false;
  for (at = begin; at < text_.size() && !isLineEnd(static_cast<unsigned char>(text_[at]));) {
    Utf8Character c{.codePoint = static_cast<unsigned char>(text_[at]), .length = 1};
    if (opening.length > 1) c = firstHtmlCharacter(text_.substr(at));
    if (isQuote(c.codePoint)) {
      const std::size_t bracket = skipBlanks(at + c.length);
      if (peek(bracket).codePoint == ']') {
        token.text = text_.substr(begin, at - begin);
        at_ = bracket + peek(bracket).length;
        // An escaped one serves if there is no other, as in [Site "C:\"].
        if (!escaped) return true;
        found = true;
      }
    }
    escaped = !escaped && c.codePoint == '\\';
    at += c.length;
  }
  noteReach(at);
  return found;
}

void Lexer::readBraces(Token& token) {
  const std::size_t begin = at_ + peek(at_).length;
  // A comment that lacks its "}" must not swallow the games up to the next one that has one.
  std::size_t nextGame = kNone;
  std::size_t at = begin;
  for (; at < text_.size(); ++at) {
    const char c = text_[at];
    if (c == '{' && nextGame != kNone) break;
    if ((c == '\n' || c == '\r') && nextGame == kNone && beginsTagLine(text_.substr(at + 1))) {
      nextGame = at;
    }
    if (c != '}') continue;
    // Some programs write "\}". It is taken so only if another "}" would be left over.
    const std::string_view rest = text_[at - 1] == '\\' ? text_.substr(at + 1, kLookAhead) : "";
    const std::string_view between = rest.substr(0, rest.find('}'));
    const bool leftOver = between.size() < rest.size() && between.find_first_of("{;") == kNone &&
                          between.find("\n[") == kNone;
    if (leftOver) continue;
    token.kind = TokenKind::Comment;
    token.text = text_.substr(begin, at - begin);
    at_ = at + 1;
    return;
  }
  noteReach(at);
  token.kind = TokenKind::UnclosedComment;
  at_ = std::min(nextGame, at);
}

bool Lexer::readEpd(Token& token) {
  constexpr int kSlashes = 5;
  int slashes = 0;
  for (const char c : text_.substr(at_, kLongestWord)) {
    if (c != '/' && !isLetter(c) && !isDigit(c)) break;
    if (c == '/') ++slashes;
  }
  if (slashes < kSlashes) return false;
  token.kind = TokenKind::Epd;
  token.text = text_.substr(at_, endOfLine(at_) - at_);
  at_ += token.text.size();
  return true;
}

/// A server's list of moves has the time that each took, as "(0:03)". A time in square brackets or
/// in none may be the clock's instead, so it is only a comment.
bool Lexer::readTime(Token& token) {
  constexpr std::size_t kLongestTime = 16;
  const char opening = text_[at_];
  const std::size_t bracket = isDigit(opening) ? 0 : 1;
  const std::string_view rest = text_.substr(at_ + bracket, kLongestTime);
  const std::string_view time = rest.substr(0, rest.find_first_not_of("0123456789:."));
  const std::size_t colon = time.find(':');
  if (colon == 0 || colon > 2 || colon + 2 >= time.size() || !isDigit(time[colon + 2]))
    return false;
  if (bracket > 0 && !rest.substr(time.size()).starts_with(opening == '(' ? ')' : ']'))
    return false;
  token.kind = TokenKind::Comment;
  token.text = time;
  if (opening == '(') {
    word_ = "[%emt ";
    if (colon == time.rfind(':')) word_ += colon == 1 ? "0:0" : "0:";
    token.text = word_.append(time).append("]");
  }
  at_ += time.size() + 2 * bracket;
  return true;
}

bool Lexer::readResult(Token& token) {
  const auto [first, length] = peek(at_);
  if (first != '*' && first != '0' && first != '1' && first != U'½') return false;
  const char32_t second = peek(at_ + length).codePoint;
  if (first != '*' && (isDigit32(second) || (first == '1' && second == '.'))) return false;

  constexpr std::array<std::pair<std::u32string_view, std::string_view>, 9> kSpellings{{
      {U"*", "*"},
      {U"1-0", "1-0"},
      {U"0-1", "0-1"},
      {U"1/2-1/2", "1/2-1/2"},
      {U"½-½", "1/2-1/2"},
      {U"0.5-0.5", "1/2-1/2"},
      {U"1⁄2-1⁄2", "1/2-1/2"},
      {U"1/2", "1/2-1/2"},
      {U"½", "1/2-1/2"},
  }};
  for (const auto& [spelling, result] : kSpellings) {
    std::size_t at = at_;
    const bool matches = std::ranges::all_of(spelling, [&](char32_t wanted) {
      if (wanted == '-') at = skipBlanks(at);
      const Utf8Character c = peek(at);
      at = wanted == '-' ? skipBlanks(at + c.length) : at + c.length;
      return c.codePoint == wanted || (wanted == '-' && c.codePoint == ':');
    });
    if (!matches || (first != '*' && isDigit32(peek(at).codePoint))) continue;
    token.kind = TokenKind::Result;
    token.text = result;
    at_ = at;
    return true;
  }
  return false;
}

void Lexer::readNumber(Token& token) {
  constexpr int kLargest = 9'999'999;
  token.kind = TokenKind::Number;
  for (Utf8Character c = peek(at_); isDigit32(c.codePoint); c = peek(at_ += c.length)) {
    const int digit = static_cast<int>(c.codePoint - '0');
    token.number = std::min(token.number.value_or(0) * 10 + digit, kLargest);
  }
  for (Utf8Character c = peek(at_); c.codePoint == '.' || c.codePoint == U'…';
       c = peek(at_ += c.length)) {
    token.dots += c.codePoint == '.' ? 1 : 3;
  }
}

void Lexer::readWord(Token& token) {
  token.kind = TokenKind::Word;
  // Nearly every word is letters and digits before a space, and needs no copy.
  std::size_t end = at_;
  while (end < text_.size() && (isLetter(text_[end]) || isDigit(text_[end]))) ++end;
  if (end > at_ && end - at_ < kLongestWord && peek(end).codePoint <= ' ') {
    token.text = text_.substr(at_, end - at_);
    at_ = end;
  } else {
    spellOutWord();
    token.text = word_;
  }
}

void Lexer::spellOutWord() {
  word_.clear();
  for (Utf8Character c = peek(at_); c.length > 0; c = peek(at_ += c.length)) {
    const char last = word_.empty() ? '\0' : word_.back();
    // The brackets of "e8(Q)" are no variation.
    const bool promotes = c.codePoint == '(' && isDigit(last) && at_ + 2 < text_.size() &&
                          text_[at_ + 2] == ')' && isUpper(text_[at_ + 1]);
    const bool bracketed = c.codePoint == ')' && word_.find('(') != kNone && isUpper(last);
    if (last != '\0' && endsWord(c.codePoint) && !promotes && !bracketed) break;
    // A result or a number can follow a check with no space.
    if ((last == '#' || last == '+') && (isDigit32(c.codePoint) || c.codePoint == U'½')) break;
    if (word_.size() >= kLongestWord) continue;
    if (c.codePoint < 0x80) {
      word_ += static_cast<char>(c.codePoint);
    } else if (const std::optional<PieceKind> kind = kindOfFigurine(c.codePoint)) {
      if (kind != PieceKind::Pawn) word_ += letterOf(*kind);
      // Passes over a selector of text or emoji style.
      if (text_.substr(at_ + c.length).starts_with("\xef\xb8")) c.length += 3;
    } else {
      appendUtf8(word_, toLatinLookalike(c.codePoint));
    }
  }
  at_ = std::min(at_, text_.size());
}

}  // namespace malpan
