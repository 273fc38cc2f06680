#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "pgn/movetext.hpp"
#include "pgn/text_buffer.hpp"

namespace malpan {

/// One game of a file. With an error, it is what came before that.
struct PgnEntry {
  PgnGame game;
  /// The end of the main line.
  Position last;
  std::optional<Error> error{};
  std::vector<Error> warnings{};

  int plies() const { return game.tree.ply(game.tree.endOfLine(kRoot)); }
};

/// Takes UTF-8 a piece at a time and gives a game at a time, so memory does not grow with the file.
/// The games are the same wherever the pieces are cut.
class PgnReader {
 public:
  /// A lower limit on a game's size is for tests.
  explicit PgnReader(std::size_t maxGameBytes = kMaxGameBytes) : maxGameBytes_(maxGameBytes) {}

  /// Refuses what is no text, or what there is no memory for.
  Result<Done> append(std::string_view text);
  /// Says that no more will come.
  void finish() { finished_ = true; }

  /// Nothing after the last game, or when it needs more text.
  std::optional<PgnEntry> next();

  /// How much of what was appended is still to be read.
  std::size_t unreadBytes() const { return buffer_.unread().size(); }

 private:
  bool skipRestOfGame();
  PgnEntry entryOf(GameDraft draft) const;

  std::size_t maxGameBytes_ = kMaxGameBytes;
  TextBuffer buffer_;
  Lexer lexer_{""};
  bool finished_ = false;
  /// How much unread text the next try at a game waits for.
  std::size_t wantedBytes_ = 0;
  /// The text begins inside a game that is too large.
  bool skipping_ = false;
  std::size_t untaggedUntil_ = 0;
  int games_ = 0;
  std::size_t sampledBytes_ = 0;
  bool sampledZero_ = false;
};

}  // namespace malpan
