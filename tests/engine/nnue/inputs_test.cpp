#include "nnue/inputs.hpp"

#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Inputs inputsOf(const Board& board) {
  Inputs inputs;
  findInputs(board, inputs);
  return inputs;
}

Bitboard planeOf(std::string_view fen, Plane plane, Side side = Side::White) {
  return Bitboard(inputsOf(positionOf(fen).board())
                      .words[2 * static_cast<int>(plane) + static_cast<int>(side)]);
}

std::vector<int> bitsOf(std::string_view fen, Plane plane) {
  std::vector<int> bits;
  for (const Square bit : planeOf(fen, plane)) bits.push_back(bit.index());
  return bits;
}

std::vector<int> seenBy(Side side, const Board& board) {
  const Inputs inputs = inputsOf(board);
  const Perspective view(board, side);
  std::vector<int> seen;
  for (int word = 0; word < Inputs::kWords; ++word) {
    const int flip = word < Inputs::kWideWords ? view.wideFlip() : view.narrowFlip();
    for (const Square bit : Bitboard(inputs.words[word]))
      seen.push_back((64 * word + bit.index()) ^ flip);
  }
  std::ranges::sort(seen);
  return seen;
}

TEST_CASE("The network is told of the pawns' structure", "[network]") {
  const std::string_view fen = "7k/p7/1n5r/1P4P1/P2P2P1/8/8/K7 w - -";
  CHECK(names(planeOf(fen, Plane::Passed)) == "d4 g5");
  CHECK(names(planeOf(fen, Plane::Connected)) == "b5");
  CHECK(names(planeOf(fen, Plane::Isolated)) == "d4 g4 g5");
  CHECK(names(planeOf(fen, Plane::FreePassed)).empty());
  CHECK(names(planeOf(fen, Plane::Isolated, Side::Black)) == "a7");
  CHECK(names(planeOf("7k/8/8/8/3P4/8/8/K7 w - -", Plane::FreePassed)) == "d4");
}

TEST_CASE("The network is told of mobility, threats and pins", "[network]") {
  // Two knights with two moves each; bishops, rooks and a queen with one, one and two.
  CHECK(bitsOf(kStartFen, Plane::Mobility) == std::vector{2, 3, 10, 11, 26, 27, 42});
  // A bishop attacks a knight that is defended, and a rook one that is not.
  CHECK(bitsOf("4k3/3n4/8/1B6/8/8/7n/K6R w - -", Plane::Threats) == std::vector{6 + 2, 30 + 6 + 3});
  CHECK(bitsOf("4k3/3n4/8/1B6/8/8/8/K7 w - -", Plane::KingAttack).back() == 48 + 1);
}

TEST_CASE("The inputs are the same with the colours swapped, or the wings", "[network]") {
  int wrong = 0;
  forRandomPositions(RuleSet::Chess960, 3, [&wrong](const Position& position) {
    const Board& board = position.board();
    Board swapped;
    Board mirrored;
    for (const Square from : board.occupied()) {
      const Piece piece = board.placedAt(from).piece;
      swapped.put(Square(from.index() ^ 56), {opponentOf(piece.side()), piece.kind()});
      mirrored.put(Square(from.index() ^ 7), piece);
    }
    const std::vector<int> seen = seenBy(Side::White, board);
    if (seen != seenBy(Side::Black, swapped) || seen != seenBy(Side::White, mirrored)) ++wrong;
  });
  CHECK(wrong == 0);
}

}  // namespace
}  // namespace malpan
