#pragma once

#include <array>
#include <cstdint>

#include "board/side.hpp"
#include "board/square.hpp"

namespace malpan {

enum class PieceKind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array kPieceKinds{PieceKind::Pawn, PieceKind::Knight, PieceKind::Bishop,
                                        PieceKind::Rook, PieceKind::Queen,  PieceKind::King};

inline constexpr std::array kPromotionKinds{PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop,
                                            PieceKind::Knight};

template <class Value>
using ByKind = EnumArray<PieceKind, Value, kPieceKinds.size()>;

class Piece {
 public:
  constexpr Piece(Side side, PieceKind kind) : side_(side), kind_(kind) {}

  constexpr Side side() const { return side_; }
  constexpr PieceKind kind() const { return kind_; }

  /// Whether its way of moving leads from `from` to `to`, whatever else is on the board.
  /// A pawn's way includes its capture; a king's leaves out castling.
  bool canMove(Square from, Square to) const;

  constexpr bool operator==(const Piece&) const = default;

 private:
  Side side_;
  PieceKind kind_;
};

struct PlacedPiece {
  Piece piece;
  Square square;

  constexpr bool operator==(const PlacedPiece&) const = default;
};

}  // namespace malpan
