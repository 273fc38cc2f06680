#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/notes.hpp"

// The words of movetext. Unlike a typed move, none is ever guessed at: nobody is there to see it.
namespace malpan {

/// "Nf3!?±" is a move and two glyphs.
struct MoveWord {
  /// Empty if the word is glyphs alone.
  std::string_view move{};
  std::vector<Nag> nags{};
};

MoveWord splitGlyphs(std::string_view word);

/// Whether the word is a move in some position, perhaps in another language.
bool isMoveShaped(std::string_view word);

/// Reads one game's moves, and learns from them whether its letter case can be trusted.
class MoveReader {
 public:
  /// `kNoMove` is a null move.
  Result<Move> read(const Position& position, std::string_view word);

  /// Whether "N" before this pawn's move could be a knight's letter rather than a novelty.
  static bool knightCouldGo(const Position& position, Move move);

 private:
  Result<Move> readInAnyCase(const Position& position, std::string_view word);

  bool caseTrusted_ = true;
};

}  // namespace malpan
