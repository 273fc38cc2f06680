#include "board/turn.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::string wayOf(Side side, PieceKind kind, std::string_view from) {
  Bitboard reached;
  for (const Square to : kAllSquares) {
    if (Piece(side, kind).canMove(square(from), to)) reached |= to;
  }
  return names(reached);
}

TEST_CASE("A file knows its distance to another and the files between", "[board]") {
  CHECK(kFileC.distanceTo(kFileH) == 5);
  CHECK(kFileH.distanceTo(kFileC) == 5);
  CHECK(kFileC.filesBetween(kFileF) == std::vector{kFileD, kFileE});
  CHECK(kFileF.filesBetween(kFileC) == std::vector{kFileE, kFileD});
  CHECK(kFileC.filesBetween(kFileD).empty());
  CHECK(kFileC.filesBetween(kFileC).empty());
}

TEST_CASE("A rank knows its distance, whether it is higher, and the ranks between", "[board]") {
  const Rank second(1);
  const Rank fifth(4);
  CHECK(second.distanceTo(fifth) == 3);
  CHECK(fifth.distanceTo(second) == 3);
  CHECK(fifth.isHigherThan(second));
  CHECK_FALSE(second.isHigherThan(fifth));
  CHECK_FALSE(second.isHigherThan(second));
  CHECK(second.ranksBetween(fifth) == std::vector{Rank(2), Rank(3)});
  CHECK(fifth.ranksBetween(second) == std::vector{Rank(3), Rank(2)});
}

TEST_CASE("A square has a file and a rank, and a name off the board is an error", "[board]") {
  CHECK(square("e4").file() == kFileE);
  CHECK(square("e4").rank().digit() == '4');
  CHECK(square("H8").name() == "h8");
  for (const char* name : {"", "e", "i1", "a0", "a9", "a10", "4e", "e4 "}) {
    CAPTURE(name);
    CHECK_FALSE(static_cast<bool>(Square::named(name)));
  }
}

TEST_CASE("A square knows how it lies to another", "[board]") {
  const Square b2 = square("b2");
  CHECK(b2.isOnSameFile(square("b7")));
  CHECK_FALSE(b2.isOnSameFile(square("c2")));
  CHECK(b2.isOnSameRank(square("h2")));
  CHECK_FALSE(b2.isOnSameRank(square("b3")));
  CHECK(square("g5").fileDistance(b2) == 5);
  CHECK(b2.rankDistance(square("g5")) == 3);
  CHECK(b2.isOnStraightLine(square("b8")));
  CHECK(b2.isOnStraightLine(square("a2")));
  CHECK_FALSE(b2.isOnStraightLine(square("c3")));
  CHECK(b2.isOnDiagonal(square("h8")));
  CHECK(b2.isOnDiagonal(square("c1")));
  CHECK_FALSE(b2.isOnDiagonal(square("c4")));
  CHECK_FALSE(b2.isOnStraightLine(b2));
  CHECK_FALSE(b2.isOnDiagonal(b2));
  CHECK(b2.isHigherThan(square("h1")));
  CHECK_FALSE(b2.isHigherThan(square("a2")));
}

TEST_CASE("The squares between leave out both ends and run towards the second", "[board]") {
  CHECK(names(square("a1").squaresBetween(square("a4"))) == "a2 a3");
  CHECK(names(square("f3").squaresBetween(square("c3"))) == "e3 d3");
  CHECK(names(square("c1").squaresBetween(square("f4"))) == "d2 e3");
  CHECK(names(square("b7").squaresBetween(square("e4"))) == "c6 d5");
  CHECK(square("a1").squaresBetween(square("b2")).empty());
  CHECK(square("a1").squaresBetween(square("c5")).empty());
}

TEST_CASE("A piece knows where its way of moving takes it", "[board]") {
  const Piece piece(Side::Black, PieceKind::Rook);
  CHECK(piece.side() == Side::Black);
  CHECK(piece.kind() == PieceKind::Rook);

  CHECK(wayOf(Side::White, PieceKind::Pawn, "e2") == "d3 e3 f3 e4");
  CHECK(wayOf(Side::White, PieceKind::Pawn, "a3") == "a4 b4");
  CHECK(wayOf(Side::White, PieceKind::Pawn, "e8").empty());
  CHECK(wayOf(Side::Black, PieceKind::Pawn, "h7") == "h5 g6 h6");
  CHECK(wayOf(Side::White, PieceKind::Knight, "b1") == "d2 a3 c3");
  CHECK(wayOf(Side::White, PieceKind::Bishop, "b1") == "a2 c2 d3 e4 f5 g6 h7");
  CHECK(wayOf(Side::White, PieceKind::Rook, "a1") == "b1 c1 d1 e1 f1 g1 h1 a2 a3 a4 a5 a6 a7 a8");
  CHECK(wayOf(Side::White, PieceKind::Queen, "a1") ==
        "b1 c1 d1 e1 f1 g1 h1 a2 b2 a3 c3 a4 d4 a5 e5 a6 f6 a7 g7 a8 h8");
  CHECK(wayOf(Side::White, PieceKind::King, "e1") == "d1 f1 d2 e2 f2");
}

TEST_CASE("White has the first turn, and the turn passes to and fro", "[board]") {
  Turn turn;
  CHECK(turn.side() == Side::White);
  turn.pass();
  CHECK(turn.side() == Side::Black);
  turn.pass();
  CHECK(turn.side() == Side::White);
}

TEST_CASE("A board knows its pieces and what stands between squares, and moves them", "[board]") {
  Board board = Board::starting();
  CHECK(board.pieceAt(square("d1")) == Piece(Side::White, PieceKind::Queen));
  CHECK(board.pieceAt(square("e8")) == Piece(Side::Black, PieceKind::King));
  CHECK_FALSE(board.pieceAt(square("e4")).has_value());
  CHECK(board.isBlocked(square("c1"), square("f4")));
  CHECK_FALSE(board.isBlocked(square("a2"), square("a7")));

  board.move(square("d2"), square("b8"));
  CHECK(board.pieceAt(square("b8")) == Piece(Side::White, PieceKind::Pawn));
  CHECK(board.of(Side::Black, PieceKind::Knight).count() == 1);
  CHECK_FALSE(board.pieceAt(square("d2")).has_value());
  CHECK_FALSE(board.isBlocked(square("c1"), square("f4")));
}

TEST_CASE("A position knows the squares that a piece can reach", "[board]") {
  const Position position = positionOf(kStartFen);
  CHECK(names(position.destinations(square("g1"))) == "f3 h3");
  CHECK(position.destinations(square("a1")).none());
  CHECK(position.destinations(square("e5")).none());
  CHECK(position.canReach(square("e2"), square("e4")));
  CHECK_FALSE(position.canReach(square("e2"), square("e5")));
}

}  // namespace
}  // namespace malpan
