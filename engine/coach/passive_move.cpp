#include "coach/detectors.hpp"
#include "tactics/combination.hpp"

namespace malpan::detect {

/// The move takes a piece back home, or does nothing for development where the best one does.
std::vector<Finding> passiveMove(const Evidence& evidence) {
  std::vector<Finding> found;
  const Position& before = evidence.before();
  const Side us = before.sideToMove();
  const Move played = evidence.played()[0];
  const Move best = evidence.best()[0];
  const Board& board = before.board();
  if (played.isCastling() || evidence.isForcing() || before.isInCheck()) return found;

  const bool isPunished =
      evidence.played().size() > 1 && before.after(played).capturedBy(evidence.played()[1]);
  const auto has = [&](Feature feature, Square square) {
    return observe(feature, before, us).squares.contains(square);
  };
  if (retreats(us, played) && !isPunished && !retreats(us, best) &&
      !has(Feature::PassivePiece, played.from())) {
    const Fact fact{Feature::PassivePiece, us, Change::Brings, played.to(),
                    board.kindAt(played.from())};
    offerFact(found, evidence, fact, 2, 2, 55);
  }
  const bool isCentrePawn =
      board.kindAt(played.from()) == PieceKind::Pawn && (kFileD | kFileE).contains(played.from());
  if (has(Feature::UndevelopedPiece, best.from()) &&
      !has(Feature::UndevelopedPiece, played.from())) {
    const Fact fact{Feature::UndevelopedPiece, us, Change::Leaves, best.from(),
                    board.kindAt(best.from())};
    offerFact(found, evidence, fact, 2, 2, isCentrePawn ? 30 : 65);
  }
  return found;
}

}  // namespace malpan::detect
