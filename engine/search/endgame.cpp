#include "search/endgame.hpp"

#include <cstdlib>

#include "board/pawn_structure.hpp"
#include "rules/score.hpp"
#include "search/bitbase.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

Points pieceMaterial(const Board& board, Side side) {
  using enum PieceKind;
  Points points = 0;
  for (const PieceKind kind : {Knight, Bishop, Rook, Queen}) {
    points += kPoints[kind] * board.of(side, kind).count();
  }
  return points;
}

bool canForceMate(const Board& board, Side side) {
  const Bitboard bishops = board.of(side, PieceKind::Bishop);
  const int knights = board.of(side, PieceKind::Knight).count();
  return board.straightSliders(side).any() || onBothColours(bishops) ||
         knights >= (bishops.any() ? 1 : 3);
}

Square kingOf(const Board& board, Side side) { return board.of(side, PieceKind::King).first(); }

int manhattanDistance(Square a, Square b) { return a.fileDistance(b) + a.rankDistance(b); }

/// From 1 in the centre to 7 in a corner.
int remoteness(Square square) {
  return (std::abs(2 * square.file().index() - 7) + std::abs(2 * square.rank().index() - 7)) / 2;
}

int advanceOf(Square pawn, Side side) { return pawn.rank().distanceTo(firstRank(side)); }

/// It grows as the bare king is cornered.
Centipawns mopUp(const Board& board, Side strong) {
  const Square strongKing = kingOf(board, strong);
  const Square weakKing = kingOf(board, opponentOf(strong));

  // Each step must outweigh the search's margins, or it would wander.
  Centipawns progress =
      20 * remoteness(weakKing) + 12 * (14 - manhattanDistance(strongKing, weakKing));
  const Bitboard bishops = board.of(PieceKind::Bishop);
  if (board.straightSliders(strong).none() && bishops.any() && !onBothColours(bishops)) {
    // Bishop and knight mate only in a corner of the bishop's colour.
    const int file = weakKing.file().index();
    const int rank = weakKing.rank().index();
    progress -=
        200 * (7 - std::abs((bishops & kDarkSquares).any() ? 7 - file - rank : file - rank));
  } else {
    progress *= 4;
  }

  // Above what the features give the same pieces against any defenders, so that trading down pays.
  constexpr Centipawns kWon = 1200;
  Centipawns value = kWon + 130 * pieceMaterial(board, strong) + progress;
  for (const Square pawn : board.of(strong, PieceKind::Pawn)) {
    value += kSeeValues[PieceKind::Pawn] + 10 * advanceOf(pawn, strong);
  }
  return std::min(value, kLargestEvaluation);
}

Centipawns kingAndPawn(const Position& position, Side strong) {
  const Board& board = position.board();
  const Square pawn = board.of(PieceKind::Pawn).first();
  const bool won = isWon({.strong = strong,
                          .king = kingOf(board, strong),
                          .pawn = pawn,
                          .otherKing = kingOf(board, opponentOf(strong)),
                          .toMove = position.sideToMove()});
  return won ? 500 + 30 * advanceOf(pawn, strong) : kDraw;
}

/// The corner, if `strong` has only pawns on one rook's file, and no bishop that could drive a king
/// out of it.
std::optional<Square> wrongCorner(const Board& board, Side strong) {
  const Bitboard pawns = board.of(strong, PieceKind::Pawn);
  if (pawns.none() || ((pawns - kFileA).any() && (pawns - kFileH).any())) return std::nullopt;
  const Square corner(pawns.first().file(), lastRank(strong));
  const Bitboard pieces = board.of(strong) - pawns - board.of(PieceKind::King);
  const Bitboard otherColour =
      kDarkSquares.contains(corner) ? kAllSquares - kDarkSquares : kDarkSquares;
  if ((pieces - (board.of(PieceKind::Bishop) & otherColour)).any()) return std::nullopt;
  return corner;
}

bool holdsCorner(const Board& board, Side strong) {
  const std::optional<Square> corner = wrongCorner(board, strong);
  return corner && kingSteps(kingOf(board, opponentOf(strong)), *corner) <= 1;
}

/// Such a king nearly always gets there.
bool headsForCorner(const Board& board, Side strong) {
  const Side weak = opponentOf(strong);
  const Bitboard king = board.of(weak, PieceKind::King);
  const Bitboard behind =
      withSquaresAhead(weak, (king | sideways(king)).shifted(forwardOffset(weak)));
  return wrongCorner(board, strong) && (board.of(strong, PieceKind::Pawn) - behind).none();
}

/// A draw, unless the search finds a way to win the piece. The edge, and a knight that strays from
/// its king, are where that happens.
Centipawns rookAgainstMinor(const Board& board, Side strong) {
  const Side weak = opponentOf(strong);
  const Square king = kingOf(board, weak);
  const Bitboard knight = board.of(weak, PieceKind::Knight);
  return remoteness(king) + (knight.any() ? 4 * kingSteps(king, knight.first()) : 0);
}

std::optional<Centipawns> knownEndingFor(const Position& position, Side strong) {
  const Board& board = position.board();
  const Side weak = opponentOf(strong);
  if (canMopUp(board, strong)) return mopUp(board, strong);
  if (position.rules() == RuleSet::KingCapture) return std::nullopt;
  if (!board.of(weak).several()) {
    if (holdsCorner(board, strong)) return kDraw;
    const bool onePawn = board.occupied().count() == 3 && board.of(PieceKind::Pawn).any();
    return onePawn ? std::optional(kingAndPawn(position, strong)) : std::nullopt;
  }
  if (board.occupied().count() == 4 && board.of(strong, PieceKind::Rook).any() &&
      pieceMaterial(board, weak) == 3) {
    return rookAgainstMinor(board, strong);
  }
  return std::nullopt;
}

/// And no other pieces.
bool hasOppositeBishops(const Board& board) {
  return pieceMaterial(board, Side::White) == 3 && pieceMaterial(board, Side::Black) == 3 &&
         onBothColours(board.of(PieceKind::Bishop));
}

/// One extra pawn does not win with opposite bishops, unless two passed pawns are far apart.
bool isHeldByBishop(const Board& board, Side strong) {
  const Bitboard ours = board.of(strong, PieceKind::Pawn);
  const Bitboard theirs = board.of(PieceKind::Pawn) - ours;
  const Bitboard files = filesOf(passedPawns(strong, ours, theirs)) & Rank(0);
  return ours.count() <= theirs.count() + 1 &&
         (files.none() || files.last().index() - files.first().index() < 3);
}

}  // namespace

std::optional<Centipawns> knownEnding(const Position& position) {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  if (std::min(board.of(us).count(), board.of(opponentOf(us)).count()) > 2) return std::nullopt;
  if (const std::optional<Centipawns> ours = knownEndingFor(position, us)) return ours;
  const std::optional<Centipawns> theirs = knownEndingFor(position, opponentOf(us));
  return theirs ? std::optional(-*theirs) : std::nullopt;
}

std::optional<int> drawishScale(const Position& position, Side strong) {
  const Board& board = position.board();
  const int pawns = board.of(strong, PieceKind::Pawn).count();
  const bool promotes = position.rules() != RuleSet::KingCapture;
  if (pawns > 0 && promotes &&
      (board.straightSliders(strong) | board.of(strong, PieceKind::Knight)).any()) {
    return std::nullopt;
  }
  const int ours = pieceMaterial(board, strong);
  const int theirs = pieceMaterial(board, opponentOf(strong));
  if (pawns == 0 || !promotes) {
    // Pawns that cannot be promoted still take squares from a king.
    if (!canForceMate(board, strong)) return 2 + 3 * pawns;
    if (pawns == 0 && ours - theirs < 4) return 12;
  } else if (holdsCorner(board, strong) || headsForCorner(board, strong)) {
    return 2;
  }
  if (hasOppositeBishops(board) && isHeldByBishop(board, strong)) return 2 + 5 * pawns;
  return std::nullopt;
}

int scaleFactor(const Position& position, Side strong) {
  if (const std::optional<int> scale = drawishScale(position, strong)) return *scale;
  const Board& board = position.board();
  const int pawns = board.of(strong, PieceKind::Pawn).count();
  if (hasOppositeBishops(board)) return 20 + 4 * pawns;
  if (pieceMaterial(board, strong) - pieceMaterial(board, opponentOf(strong)) >= 4)
    return kFullScale;
  return std::min(kFullScale, 40 + 6 * pawns);
}

bool canMopUp(const Board& board, Side strong) {
  return !board.of(opponentOf(strong)).several() && canForceMate(board, strong);
}

}  // namespace malpan
