#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "board/bitboard.hpp"
#include "board/piece.hpp"

namespace malpan {

template <class Value>
class BySquare {
 public:
  Value& operator[](Square square) { return values_[static_cast<std::size_t>(square.index())]; }
  const Value& operator[](Square square) const {
    return values_[static_cast<std::size_t>(square.index())];
  }

 private:
  std::array<Value, kSquareCount> values_{};
};

namespace detail {

/// Finds a slider's attacks with one multiplication ("magic bitboards"); wasm has no PEXT.
struct SliderIndex {
  Bitboard blockers;
  std::uint64_t multiplier = 0;
  const Bitboard* attacks = nullptr;
  std::uint32_t shift = 0;

  std::size_t slot(Bitboard occupied) const {
    return static_cast<std::size_t>(((occupied & blockers).bits() * multiplier) >> shift);
  }
};

/// Filled at start-up, because a constexpr table would have to be downloaded.
/// No other static initialiser may ask for attacks.
struct AttackTables {
  AttackTables();

  static constexpr std::size_t kSliderSlots = 102400 + 5248;

  BySquare<Bitboard> knight;
  BySquare<Bitboard> king;
  BySquare<Bitboard> straightRays;
  BySquare<Bitboard> diagonalRays;
  BySquare<SliderIndex> straight;
  BySquare<SliderIndex> diagonal;
  BySquare<BySquare<Bitboard>> between;
  std::array<Bitboard, kSliderSlots> sliderAttacks;
};

extern const AttackTables kTables;

}  // namespace detail

inline Bitboard knightAttacks(Square from) { return detail::kTables.knight[from]; }
inline Bitboard kingAttacks(Square from) { return detail::kTables.king[from]; }

inline Bitboard straightAttacks(Square from, Bitboard occupied) {
  const detail::SliderIndex& index = detail::kTables.straight[from];
  return index.attacks[index.slot(occupied)];
}

inline Bitboard diagonalAttacks(Square from, Bitboard occupied) {
  const detail::SliderIndex& index = detail::kTables.diagonal[from];
  return index.attacks[index.slot(occupied)];
}

/// Any kind but a pawn, whose attacks depend on its side.
inline Bitboard pieceAttacks(PieceKind kind, Square from, Bitboard occupied) {
  switch (kind) {
    case PieceKind::Knight: return knightAttacks(from);
    case PieceKind::Bishop: return diagonalAttacks(from, occupied);
    case PieceKind::Rook: return straightAttacks(from, occupied);
    case PieceKind::Queen: return diagonalAttacks(from, occupied) | straightAttacks(from, occupied);
    default: return kingAttacks(from);
  }
}

/// A slider's attacks on an empty board.
inline Bitboard straightRays(Square from) { return detail::kTables.straightRays[from]; }
inline Bitboard diagonalRays(Square from) { return detail::kTables.diagonalRays[from]; }

/// `Square::squaresBetween` as a set.
inline Bitboard between(Square a, Square b) { return detail::kTables.between[a][b]; }

constexpr Bitboard sideways(Bitboard set) {
  return (set - kFileA).shifted(-1) | (set - kFileH).shifted(1);
}

/// The squares that a king could step to from any of these.
constexpr Bitboard kingStepsFrom(Bitboard squares) {
  const Bitboard row = squares | sideways(squares);
  return sideways(squares) | row.shifted(8) | row.shifted(-8);
}

constexpr Bitboard pawnAttacksWest(Side side, Bitboard pawns) {
  return (pawns - kFileA).shifted(forwardOffset(side) - 1);
}
constexpr Bitboard pawnAttacksEast(Side side, Bitboard pawns) {
  return (pawns - kFileH).shifted(forwardOffset(side) + 1);
}
constexpr Bitboard pawnAttacks(Side side, Bitboard pawns) {
  return pawnAttacksWest(side, pawns) | pawnAttacksEast(side, pawns);
}

inline Bitboard attacksOf(Piece piece, Square from, Bitboard occupied) {
  return piece.kind() == PieceKind::Pawn ? pawnAttacks(piece.side(), from)
                                         : pieceAttacks(piece.kind(), from, occupied);
}

}  // namespace malpan
