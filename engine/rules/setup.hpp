#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "board/board.hpp"
#include "rules/castling.hpp"
#include "rules/rule_set.hpp"

namespace malpan {

/// A right to castle as a FEN claims it: by wing (`K`, `Q`) or by the rook's file.
struct CastlingClaim {
  Side side;
  std::variant<Wing, File> rook;
};

/// A position as somebody describes it, not yet checked. `validate` makes a `Position` of it.
struct Setup {
  Board board{};
  Side turn = Side::White;
  std::vector<CastlingClaim> castling{};
  std::optional<Square> enPassant{};
  int halfmoveClock = 0;
  int moveNumber = 1;

  /// Puts a piece on the square, or empties it. No double step has then just been made.
  void place(Square square, std::optional<Piece> piece);

  bool claims(Side side, Wing wing) const;
  void claim(Side side, Wing wing, bool claimed);
};

/// The usual starting array, with the castling rights that `rules` has.
Setup startingSetup(RuleSet rules);

inline constexpr int kChess960Starts = 960;

/// Start `number`, 0 to 959, in Scharnagl's numbering: 518 is the usual array.
Setup chess960Setup(int number);

}  // namespace malpan
