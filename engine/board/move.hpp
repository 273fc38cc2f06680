#pragma once

#include <cstdint>
#include <optional>

#include "board/piece.hpp"
#include "board/square.hpp"

namespace malpan {

/// A move in 16 bits. Castling is stored as the king taking its own rook, which suits Chess960.
class Move {
 public:
  Move() = default;
  constexpr Move(Square from, Square to) : Move(from, to, kPlain) {}

  static constexpr Move castling(Square king, Square rook) { return {king, rook, kCastling}; }
  static constexpr Move enPassant(Square from, Square to) { return {from, to, kEnPassant}; }
  static constexpr Move promoting(Square from, Square to, PieceKind kind) {
    return {from, to, kPromotion | static_cast<int>(kind)};
  }

  constexpr Square from() const { return Square(bits_ & 63); }
  constexpr Square to() const { return Square((bits_ >> 6) & 63); }
  constexpr bool isPlain() const { return tag() == kPlain; }
  constexpr bool isCastling() const { return tag() == kCastling; }
  constexpr bool isEnPassant() const { return tag() == kEnPassant; }

  constexpr std::optional<PieceKind> promotion() const {
    if (tag() < kPromotion) return std::nullopt;
    return static_cast<PieceKind>(tag() - kPromotion);
  }

  /// Where the piece that this move takes would stand.
  constexpr Square captureSquare() const {
    return isEnPassant() ? Square(to().file(), from().rank()) : to();
  }

  constexpr bool operator==(const Move&) const = default;

 private:
  static constexpr int kPlain = 0;
  static constexpr int kCastling = 1;
  static constexpr int kEnPassant = 2;
  static constexpr int kPromotion = 8;

  constexpr Move(Square from, Square to, int tag)
      : bits_(static_cast<std::uint16_t>(from.index() | (to.index() << 6) | (tag << 12))) {}

  constexpr int tag() const { return bits_ >> 12; }

  // Left unset by default, so that a move list costs nothing to create.
  std::uint16_t bits_;
};

/// Stands for no move where an optional would be too large or too slow.
inline constexpr Move kNoMove{Square(0), Square(0)};

}  // namespace malpan
