#pragma once

#include <array>
#include <optional>

#include "board/attacks.hpp"
#include "board/bitboard.hpp"
#include "board/piece.hpp"

namespace malpan {

/// The pieces of a first rank, from the a-file to the h-file.
using BackRank = std::array<PieceKind, axis::kLength>;

/// Where the pieces stand. It knows no turn and refuses nothing.
class Board {
 public:
  static Board starting();
  static Board starting(const BackRank& backRank);

  std::optional<Piece> pieceAt(Square square) const;

  /// The square must be occupied.
  PlacedPiece placedAt(Square square) const;

  /// The square must be occupied.
  PieceKind kindAt(Square square) const {
    // The kind's three bits, with no branch to mispredict.
    const auto bit = [square](Bitboard set) { return static_cast<int>(set.contains(square)); };
    const Bitboard rooks = of(PieceKind::Rook);
    const Bitboard kings = of(PieceKind::King);
    return static_cast<PieceKind>(bit(of(PieceKind::Knight) | rooks | kings) +
                                  2 * bit(of(PieceKind::Bishop) | rooks) +
                                  4 * bit(of(PieceKind::Queen) | kings));
  }

  /// Whether anything stands between two squares on a straight line or a diagonal.
  bool isBlocked(Square from, Square to) const { return (between(from, to) & occupied()).any(); }

  Bitboard occupied() const { return sides_[Side::White] | sides_[Side::Black]; }
  Bitboard of(Side side) const { return sides_[side]; }
  Bitboard of(PieceKind kind) const { return kinds_[kind]; }
  Bitboard of(Side side, PieceKind kind) const { return of(side) & of(kind); }

  Bitboard straightSliders(Side side) const {
    return of(side) & (of(PieceKind::Rook) | of(PieceKind::Queen));
  }
  Bitboard diagonalSliders(Side side) const {
    return of(side) & (of(PieceKind::Bishop) | of(PieceKind::Queen));
  }

  /// The pieces of `side` that attack `target`, pinned or not.
  Bitboard attackers(Square target, Side side) const;

  /// The pieces that attack `side`'s king; none once it has been captured.
  Bitboard kingAttackers(Side side) const;

  /// The square must be empty.
  void put(Square square, Piece piece) {
    kinds_[piece.kind()] |= square;
    sides_[piece.side()] |= square;
  }

  void clear(Square square) {
    for (Bitboard& set : kinds_.values) set -= square;
    for (Bitboard& set : sides_.values) set -= square;
  }

  /// Moves the piece on `from` to `to`, replacing whatever stood there.
  void move(Square from, Square to) { *this = moved(from, to); }

  Board moved(Square from, Square to) const {
    // Treating every set alike is free of branches, and quicker than finding the piece first.
    const Bitboard ends = from | to;
    const auto carry = [&](Bitboard set) {
      return (set & from).any() ? (set - ends) | to : set - ends;
    };
    Board next;
    for (const PieceKind kind : kPieceKinds) next.kinds_[kind] = carry(kinds_[kind]);
    for (const Side side : kSides) next.sides_[side] = carry(sides_[side]);
    return next;
  }

  /// The squares on which the two boards do not have the same thing.
  Bitboard differences(const Board& other) const {
    std::uint64_t bits = of(Side::White).bits() ^ other.of(Side::White).bits();
    for (const PieceKind kind : kPieceKinds) bits |= of(kind).bits() ^ other.of(kind).bits();
    return Bitboard(bits);
  }

  bool operator==(const Board&) const = default;

 private:
  ByKind<Bitboard> kinds_;
  BySide<Bitboard> sides_;
};

}  // namespace malpan
