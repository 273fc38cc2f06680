#include <utility>

#include "human/features.hpp"
#include "rules/score.hpp"
#include "search/features.hpp"

namespace malpan {

FeatureExtractor::RecentMove::RecentMove(const GameHistory& history, int ago) {
  const Move move = history.moveAgo(ago);
  if (move == kNoMove) return;
  const Position& before = history.positionAgo(ago);
  isKnown = true;
  captured = before.capturedBy(move).has_value();
  from = move.from();
  to = move.isCastling() ? Castling::of(move).kingTarget() : move.to();
  kind = move.promotion().value_or(before.board().kindAt(from));
  const Piece piece(before.sideToMove(), kind);
  attacks = attacksOf(piece, to, history.current().board().occupied());
  newAttacks = attacks - attacksOf(piece, from, before.board().occupied());
}

FeatureExtractor::FeatureExtractor(const GameHistory& history, std::span<const MoveValues> values)
    : history_(history),
      position_(history.current()),
      board_(position_.board()),
      us_(position_.sideToMove()),
      them_(opponentOf(us_)),
      control_(board_, us_),
      theirLast_(history, 1),
      ourLast_(history, 2),
      earlierBoard_(ourLast_.isKnown ? history.positionAgo(2).board() : board_),
      earlierControl_(earlierBoard_, us_),
      values_(values.first(values.size() - 1)),
      pass_(values.back()) {
  for (const MoveValues& move : values_) {
    bestStanding_ = std::max<int>(bestStanding_, move.standing);
    secondSettled_ = std::max(secondSettled_, std::min<int>(bestSettled_, move.settled));
    bestSettled_ = std::max<int>(bestSettled_, move.settled);
  }
}

void FeatureExtractor::describePosition(int rating, FeatureList& list) const {
  list.clear();
  list.addEach(board_.occupied(), 12 * kSquareCount,
               [&](Square square) { return pieceOn(board_, square) * squareOf(square); });
  list.addEach(control_.enPrise, 12, [&](Square square) { return pieceOn(board_, square); });
  for (const RecentMove* move : {&theirLast_, &ourLast_}) {
    list.addIf(move->isKnown, squareOf(move->from));
    list.addIf(move->isKnown, squareOf(move->to));
    list.addIf(move->isKnown, Category(move->kind) * move->captured);
  }
  list.add(clipped(history_.plies(), 0, 2) * position_.isInCheck());
  for (const Side side : {us_, them_}) {
    list.add(Category(position_.castlingRight(side, Wing::Kingside).has_value()) *
             position_.castlingRight(side, Wing::Queenside).has_value());
  }
  list.add(Category(us_ == Side::White) *
           binned(position_.moveNumber(), {2, 3, 4, 6, 8, 11, 15, 20, 30, 45}));
  list.add(binned(phaseOf(board_), {1, 3, 5, 8, 12, 16, 20, 24}));
  list.add(binned(pointsOf(board_, us_) - pointsOf(board_, them_), {-8, -4, -2, 0, 1, 3, 5, 9}));
  list.add(binned(position_.halfmoveClock(), {1, 4, 10, 24}));
  list.add(binned(static_cast<int>(values_.size()), {4, 8, 16, 26, 36}));
  list.add(binned(bestSettled_, {-2500, -900, -500, -250, -100, 0, 100, 250, 500, 900, 2500}));
  list.add(binned(bestSettled_ - secondSettled_, {10, 30, 70, 150, 300, 600}));
  list.add(binned(bestSettled_ - pass_.standing, {-100, 0, 50, 100, 200, 400, 800}));
  list.add(binned(pass_.standing - pass_.settled, {30, 100, 200, 400, 800, 1800}));

  // One row for each step from the middle, so that ratings near each other share what they learn.
  constexpr int kMiddle = 1500;
  for (int step = kLowestKnownRating + 50; step < kHighestKnownRating; step += 100) {
    list.addIf(step < kMiddle ? rating < step : rating >= step, {0, 1});
  }
}

}  // namespace malpan
