#pragma once

#include "board/pawn_structure.hpp"
#include "search/features.hpp"
#include "strategy/feature.hpp"

// One detector for each feature, in a file for each subject. None knows of another.
namespace malpan::feature {

/// A position, from the side whose feature is sought.
struct View {
  View(const Position& itsPosition, Side side)
      : position(itsPosition), board(position.board()), us(side), them(opponentOf(side)) {}

  Bitboard ours(PieceKind kind) const { return board.of(us, kind); }
  Bitboard theirs(PieceKind kind) const { return board.of(them, kind); }
  /// Neither pawns nor the king.
  Bitboard piecesOf(Side side) const {
    return board.of(side) - board.of(PieceKind::Pawn) - board.of(PieceKind::King);
  }
  Square kingOf(Side side) const { return board.of(side, PieceKind::King).first(); }
  /// From 1 to 8.
  int rankOf(Square square) const { return 1 + square.rank().distanceTo(firstRank(us)); }
  bool isEnding() const { return phaseOf(board) <= kFullPhase / 3; }
  /// Whether `side` has the pieces to attack a king.
  bool canAttack(Side side) const {
    return board.of(side, PieceKind::Queen).any() && piecesOf(side).several();
  }

  const Position& position;
  const Board& board;
  Side us;
  Side them;
};

inline Observation each(Bitboard squares, Centipawns worth) {
  return {squares, squares.count() * worth};
}

// king_safety.cpp
Observation exposedKing(const View& view);
Observation lostCastling(const View& view);
Observation uncastledKing(const View& view);
Observation kingAttack(const View& view);
Observation mateThreat(const View& view);
// initiative.cpp
Observation undevelopedPiece(const View& view);
Observation developmentLead(const View& view);
Observation attackedPiece(const View& view);
Observation pinnedPiece(const View& view);
// passed_pawns.cpp
Observation passedPawn(const View& view);
Observation advancedPawn(const View& view);
// pawn_weaknesses.cpp
Observation doubledPawns(const View& view);
Observation isolatedPawn(const View& view);
Observation backwardPawn(const View& view);
Observation weakPawn(const View& view);
// centre.cpp
Observation pawnCentre(const View& view);
Observation space(const View& view);
Observation pawnBreak(const View& view);
// good_pieces.cpp
Observation centralisedKnight(const View& view);
Observation outpost(const View& view);
Observation openFile(const View& view);
Observation seventhRank(const View& view);
Observation bishopPair(const View& view);
// mobility.cpp
Observation shutInPiece(const View& view);
Observation passivePiece(const View& view);
Observation knightOnRim(const View& view);
Observation activity(const View& view);
// ending_king.cpp
Observation activeKing(const View& view);
Observation opposition(const View& view);
// trades.cpp
Observation pawnEnding(const View& view);
Observation queenTrade(const View& view);
Observation drawishEnding(const View& view);

}  // namespace malpan::feature
