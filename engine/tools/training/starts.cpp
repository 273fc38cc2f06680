#include "tools/training/starts.hpp"

#include "base/int_array.hpp"
#include "rules/move_list.hpp"
#include "rules/validation.hpp"
#include "tools/match/openings.hpp"

namespace malpan {
namespace {

constexpr int kUsualArray = 518;

Square randomSquare(Bitboard squares, Random& random) {
  for (int skipped = random.below(squares.count()); skipped > 0; --skipped) {
    squares -= squares.first();
  }
  return squares.first();
}

Setup oddsGame(Random& random) {
  Setup setup = chess960Setup(kUsualArray);
  for (int left = 1 + random.below(6); left > 0; --left) {
    const Board& board = setup.board;
    setup.board.clear(randomSquare(board.occupied() - board.of(PieceKind::King), random));
  }
  return setup;
}

Setup bareEnding(Random& random) {
  using enum PieceKind;
  constexpr IntArray<PieceKind, 8> kPieces{
      {Knight, Knight, Bishop, Bishop, Rook, Rook, Rook, Queen}};
  Setup setup;
  const auto scatter = [&](Side side, PieceKind kind, int count) {
    const Bitboard barred = kind == Pawn ? Rank(0) | Rank(7) : Bitboard();
    for (; count > 0; --count) {
      const Bitboard free = kAllSquares - barred - setup.board.occupied();
      setup.board.put(randomSquare(free, random), {side, kind});
    }
  };
  const int pawns = random.below(4);
  const int pieces = random.below(3);
  for (const Side side : kSides) {
    scatter(side, King, 1);
    scatter(side, Pawn, pawns + random.below(2));
    for (int left = pieces + (random.below(4) == 0 ? 1 : 0); left > 0; --left) {
      scatter(side, kPieces[random.below(8)], 1);
    }
  }
  return setup;
}

Setup randomSetup(Random& random) {
  const int percent = random.below(100);
  if (percent < 64) return chess960Setup(kUsualArray);
  if (percent < 74) return chess960Setup(random.below(kChess960Starts));
  return percent < 82 ? oddsGame(random) : bareEnding(random);
}

}  // namespace

Position randomStart(Random& random) {
  for (;;) {
    const Result<ValidSetup> valid = validate(randomSetup(random), RuleSet::Chess960);
    if (!valid) continue;
    Position position = valid->position;
    for (int left = 2 + random.below(7); left > 0 && countMoves(position) > 0; --left) {
      position = position.after(randomMove(position, random));
    }
    if (countMoves(position) > 0) return position;
  }
}

}  // namespace malpan
