#pragma once

#include "board/board.hpp"

namespace malpan {

/// The squares that one side attacks.
struct Control {
  Control(const Board& board, Side side) {
    const Bitboard pawns = board.of(side, PieceKind::Pawn);
    add(PieceKind::Pawn, pawnAttacksWest(side, pawns));
    add(PieceKind::Pawn, pawnAttacksEast(side, pawns));
    for (const PieceKind kind : {PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook,
                                 PieceKind::Queen, PieceKind::King}) {
      for (const Square from : board.of(side, kind)) {
        add(kind, pieceAttacks(kind, from, board.occupied()));
      }
    }
  }

  /// 0, 1, or 2 for more.
  int countOn(Square square) const {
    return static_cast<int>(once.contains(square)) + static_cast<int>(twice.contains(square));
  }

  /// The cheapest attacker's kind as a number, or 6 for none.
  int cheapestOn(Square square) const {
    int kind = 0;
    while (kind < 6 && !byKind[static_cast<PieceKind>(kind)].contains(square)) ++kind;
    return kind;
  }

  ByKind<Bitboard> byKind;
  Bitboard once;
  Bitboard twice;

 private:
  void add(PieceKind kind, Bitboard squares) {
    twice |= once & squares;
    once |= squares;
    byKind[kind] |= squares;
  }
};

/// Who attacks what on a board, as the side that chooses a move sees it.
struct BoardControl {
  BoardControl(const Board& board, Side us)
      : ours(board, us),
        theirs(board, opponentOf(us)),
        enPrise((exposed(board, theirs, ours) & board.of(us)) |
                (exposed(board, ours, theirs) & board.of(opponentOf(us)))) {}

  Control ours;
  Control theirs;
  /// Of both sides: attacked by something cheaper, or by more than defend it. Never a king.
  Bitboard enPrise;

 private:
  static Bitboard exposed(const Board& board, const Control& attack, const Control& defence) {
    using enum PieceKind;
    const Bitboard byMinor = attack.byKind[Knight] | attack.byKind[Bishop];
    const Bitboard outnumbered = (attack.twice - defence.twice - defence.byKind[Pawn]);
    return ((attack.once - defence.once) | outnumbered | (attack.byKind[Pawn] - board.of(Pawn)) |
            (byMinor & board.of(Rook)) | ((byMinor | attack.byKind[Rook]) & board.of(Queen))) -
           board.of(King);
  }
};

}  // namespace malpan
