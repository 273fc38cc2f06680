#pragma once

#include <array>
#include <cstdint>

#include "board/attacks.hpp"
#include "board/move.hpp"

namespace malpan {

enum class Wing : std::uint8_t { Kingside, Queenside };

inline constexpr std::array kWings{Wing::Kingside, Wing::Queenside};

/// The squares of the king's rank that lie on one wing of it.
constexpr Bitboard wingSquares(Square king, Wing wing) {
  const Bitboard lower(Bitboard(king).bits() - 1);
  return wing == Wing::Queenside ? king.rank() & lower : king.rank() - lower - king;
}

/// The geometry of one castling. Wherever king and rook start, they end as in standard chess.
struct Castling {
  Square king;
  Square rook;

  static constexpr Castling of(Move move) { return {.king = move.from(), .rook = move.to()}; }

  constexpr Wing wing() const {
    return rook.index() > king.index() ? Wing::Kingside : Wing::Queenside;
  }
  constexpr Square kingTarget() const {
    return {wing() == Wing::Kingside ? kFileG : kFileC, king.rank()};
  }
  constexpr Square rookTarget() const {
    return {wing() == Wing::Kingside ? kFileF : kFileD, king.rank()};
  }

  /// The squares that the king crosses or ends on. None may be attacked.
  Bitboard kingPath() const { return between(king, kingTarget()) | kingTarget(); }

  Bitboard mustBeEmpty() const {
    return (kingPath() | between(rook, rookTarget()) | rookTarget()) - king - rook;
  }
};

}  // namespace malpan
