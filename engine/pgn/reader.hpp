#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pgn/movetext.hpp"

namespace malpan {

inline constexpr int kMaxPgnMegabytes = 64;
inline constexpr std::size_t kMaxPgnBytes = std::size_t{kMaxPgnMegabytes} << 20;
inline constexpr int kMaxPgnGames = 1'000'000;

/// One game of a file. With an error, it is what came before that.
struct PgnEntry {
  PgnGame game;
  /// The end of the main line.
  Position last;
  std::optional<Error> error{};
  std::vector<Error> warnings{};

  int plies() const { return game.tree.ply(game.tree.endOfLine(kRoot)); }
};

/// A file's bytes, ready for a reader, unless the file is refused as a whole.
Result<std::string> preparePgn(std::string bytes);

/// Reads a game at a time, so memory does not grow with the file. The text must outlive it.
class PgnReader {
 public:
  explicit PgnReader(std::string_view prepared, KoreanDecoder korean = {})
      : text_(prepared), korean_(std::move(korean)), lexer_(prepared) {}

  /// Nothing after the last game.
  std::optional<PgnEntry> next();

  /// From 0 to 1.
  double progress() const;

 private:
  /// Lines and columns are counted only when a message needs them.
  struct Cursor {
    std::size_t at = 0;
    int line = 1;
    int column = 1;
  };

  GameDraft readTags();
  void advance(Cursor& cursor, std::size_t to) const;
  Error place(const PlacedError& finding, std::size_t gameAt);

  std::string_view text_;
  KoreanDecoder korean_;
  Lexer lexer_;
  Cursor cursor_;
  int games_ = 0;
  std::size_t untaggedUntil_ = 0;
};

}  // namespace malpan
