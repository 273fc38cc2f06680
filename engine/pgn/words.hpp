#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/notes.hpp"
#include "pgn/alphabet.hpp"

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
  explicit MoveReader(Alphabet alphabet = Alphabet::English) : alphabet_(alphabet) {}

  /// `kNoMove` is a null move.
  Result<Move> read(const Position& position, std::string_view word);

  /// Whether it has read a move that only its own alphabet would write so.
  /// Whether a word that is SAN means what it says.
  bool expectsSan() const { return alphabet_ == Alphabet::English && caseTrusted_; }
  bool hasTranslated() const { return hasTranslated_; }

  [[gnu::cold]] bool putsKingInCentre(std::string_view word) const;

  /// Whether the move is a pawn's, to a square that such a piece attacks.
  static bool pieceCouldGo(const Position& position, Move move, PieceKind kind);

 private:
  Result<Move> readInEnglish(const Position& position, std::string_view word);
  [[gnu::cold]] Result<Move> readTranslated(const Position& position, std::string_view word);
  Result<Move> readInAnyCase(const Position& position, std::string_view word);

  Alphabet alphabet_;
  bool hasTranslated_ = false;
  bool caseTrusted_ = true;
};

}  // namespace malpan
