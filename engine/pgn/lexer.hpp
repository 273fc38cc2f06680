#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/utf8.hpp"
#include "rules/error.hpp"

namespace malpan {

enum class TokenKind : std::uint8_t {
  End,
  Tag,
  /// A "[" that begins no tag, with the rest of its line.
  BadTag,
  /// A line that begins as a FEN does.
  Epd,
  Comment,
  UnclosedComment,
  Open,
  Close,
  /// A move number, its dots, or both.
  Number,
  Result,
  /// A move, a glyph, or nonsense.
  Word,
};

struct Token {
  TokenKind kind = TokenKind::End;
  /// Its first byte.
  std::size_t at = 0;
  /// How many line ends come right before it.
  int breaks = 0;
  /// The bytes of a tag's value or of a comment; a result as PGN spells it; a word in plain
  /// letters.
  std::string_view text{};
  /// Of a tag.
  std::string_view name{};
  bool mayHaveEscapes = false;
  std::optional<int> number{};
  int dots = 0;
};

/// Whether the text begins as `[Name "` does.
bool beginsTagLine(std::string_view text);

/// Cuts PGN into tokens, seeing through what editors and web pages do to it. A copy looks ahead.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  /// Goes on in `rest`, which begins where this one stands. The new lexer and its copies set
  /// `cameToEnd` if more text after `rest` could have changed a token.
  Lexer continuedIn(std::string_view rest, bool& cameToEnd) const;

  /// A word's text lasts until the next call.
  Token next();

  std::size_t position() const { return at_; }
  std::string_view between(std::size_t from, std::size_t to) const {
    return text_.substr(from, to - from);
  }
  std::string_view rest() const { return text_.substr(at_); }
  /// Passes over whole tokens that the caller has read for itself.
  void skip(std::size_t bytes) { at_ += bytes; }
  /// Whether it has passed HTML outside tags and comments, which PGN that we wrote never has.
  bool sawHtml() const { return sawHtml_; }
  /// Goes back to a token, which then counts as the first of its line.
  void rewind(std::size_t at) {
    at_ = at;
    breaks_ = 1;
  }

 private:
  Token readToken();
  void noteReach(std::size_t at) const;
  /// Spaces and dashes of every kind are made ASCII. Zero at the end.
  Utf8Character peek(std::size_t at) const;
  std::size_t skipBlanks(std::size_t at) const;
  std::size_t endOfLine(std::size_t at) const;
  bool skipMarkup();
  void skipSpace();

  bool readPlainTag(Token& token);
  void readTag(Token& token);
  bool readTagValue(Token& token, std::size_t at);
  void readBraces(Token& token);
  bool readEpd(Token& token);
  [[gnu::cold]] bool readTime(Token& token);
  bool readResult(Token& token);
  void readNumber(Token& token);
  void readWord(Token& token);
  /// Into `word_`, in plain letters.
  [[gnu::noinline]] void spellOutWord();

  std::string_view text_;
  std::size_t at_ = 0;
  int breaks_ = 1;
  bool sawHtml_ = false;
  std::string word_;
  bool* cameToEnd_ = nullptr;
};

}  // namespace malpan
