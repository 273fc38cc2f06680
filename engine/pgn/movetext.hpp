#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "pgn/lexer.hpp"
#include "pgn/pgn_game.hpp"
#include "pgn/words.hpp"

namespace malpan {

/// An error or a warning, and the byte that it is about.
struct PlacedError {
  Error error;
  std::size_t at;
};

/// One game, as far as it could be read.
struct GameDraft {
  PgnGame game;
  /// Where the main line has got to.
  Position last;
  std::optional<PlacedError> fault{};
  std::vector<PlacedError> warnings{};
  /// It began with tags, so a program wrote it and would have ended it with a result.
  bool isTagged = false;
  bool isEpd = false;
  /// How many stretches of text were kept as comments, since they could not be played.
  int dropped = 0;
  /// A word could not be played, which another alphabet might mend.
  bool hasMisreadWord = false;
};

/// Reads one game's moves into its draft. After a fault it only looks for the game's end.
class MovetextReader {
 public:
  MovetextReader(Lexer& lexer, GameDraft& draft, Alphabet alphabet)
      : lexer_(lexer), draft_(draft), moves_(alphabet), line_{draft.last, draft.last} {}

  /// Leaves the lexer where the next game may begin.
  void read();

  bool hasTranslated() const { return moves_.hasTranslated(); }

 private:
  /// A line being read: the main line or a variation.
  struct Line {
    Position position;
    /// Before the last move.
    Position previous;
    NodeId node = kRoot;
    bool hasMove = false;
    std::size_t openedAt = 0;
  };

  void readPlainMoves();
  bool beginsNextGame(const Token& token) const;
  /// Whether the game goes on.
  bool take(const Token& token);
  bool takeWord(const Token& token);
  bool takeMove(const Token& token, std::string_view word);
  [[gnu::cold]] bool isDoubleForfeit() const;
  void takeComment(const Token& token);
  [[gnu::cold]] void takeResult(const Token& token);
  void checkNumber(const Token& number);
  void open(const Token& token);
  void close(const Token& token);
  /// What was kept for a move that never came goes to the one before.
  void settleWaiting();
  void readWaitingComments(Notes& notes, std::string& text);
  /// Drops the rest of a variation or a board's last king moves, or else fails.
  [[gnu::cold]] void reject(const Token& token, const Error& error);
  [[gnu::cold]] void dropEarlyVariation(const Token& open);
  bool dropKingMoves(const Token& first, std::size_t from);
  void keepAsComment(std::size_t from, std::size_t to, const Token& token, const Error& warning);
  /// Cold, because an `Error` is much code to copy and would be copied in line at each call.
  [[gnu::cold]] void fail(const Token& token, const Error& error);
  [[gnu::cold]] void warn(const Token& token, const Error& warning);

  Lexer& lexer_;
  GameDraft& draft_;
  MoveReader moves_;
  Line line_;
  std::vector<Line> outer_;

  /// Comments and glyphs that come before the move that they are about. A zero ends each comment.
  std::string waitingComments_;
  std::vector<Nag> waitingNags_;
  bool followsMove_ = false;
  /// The last word was a glyph that is also this piece's letter, which may have come adrift.
  std::optional<PieceKind> loneLetter_;
  /// What follows "{}" is said before the next move.
  bool afterEmptyComment_ = false;
  /// The number that the next move was given.
  std::optional<Token> number_;
  /// What the file's move numbers are ahead of ours by. A FEN's is often not the movetext's.
  std::optional<int> numberOffset_;
  bool warnedOfNumber_ = false;
};

}  // namespace malpan
