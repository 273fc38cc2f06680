#include "search/endgame.hpp"
#include "strategy/observers.hpp"

namespace malpan::feature {

// Whom a trade suits depends on who is winning. Each is seen from the side that it would suit.

Observation pawnEnding(const View& view) {
  if ((view.piecesOf(view.us) | view.piecesOf(view.them)).any()) return {};
  return {view.board.of(PieceKind::King), 300};
}

/// It suits a side that is ahead in material, or whose king is the less safe.
Observation queenTrade(const View& view) {
  if (view.board.of(PieceKind::Queen).any()) return {};
  return {view.board.of(PieceKind::King), 90};
}

/// One that theory holds to be drawn, or mostly so, though the other side has more.
Observation drawishEnding(const View& view) {
  const Position& position = view.position;
  if (pointsOf(view.board, view.them) <= pointsOf(view.board, view.us)) return {};
  const std::optional<Centipawns> known = knownEnding(position);
  const bool drawn = known
                         ? *known == kDraw
                         : drawishScale(position, view.them).value_or(kFullScale) <= kFullScale / 4;
  return drawn ? Observation{view.board.of(PieceKind::King), 250} : Observation();
}

}  // namespace malpan::feature
