#pragma once

#include <cstdint>
#include <optional>

#include "coach/game_search.hpp"
#include "coach/review.hpp"
#include "rules/outcome.hpp"
#include "tactics/material.hpp"

namespace malpan {

/// What the other side would do if it were its move.
struct Threat {
  /// Its `best` is the line, and its reason, if it has one, the mate or the material that is won.
  ReviewedMove idea;
  /// If not, the move is only what that side would like to play.
  bool isDirect = false;
};

/// At the end of the game. There is none in check, or if either side would have no move.
inline std::optional<Threat> threatAtEnd(const GameSearch& game) {
  constexpr std::uint64_t kNodes = 100'000;
  // The move itself is worth some of this, so a pawn that is better left alone falls short.
  constexpr Centipawns kLeastHarm = 80;
  // A slow plan is not what players call a threat.
  constexpr std::size_t kLongestGain = 7;
  constexpr int kLongestMate = 15;

  const Position position = game.historyAt(game.plies()).positionAgo(0);
  if (position.isInCheck() || outcomeWithoutMoves(position)) return std::nullopt;
  const Position passed = position.afterNullMove();
  PvLine line = game.searchAfterPass(game.plies(), {}, kNodes);
  if (line.moves.empty()) return std::nullopt;
  // A search that ends as a move proves better than it thought has little of that move's line.
  while (line.moves.size() < kLongestMate) {
    const PvLine rest = game.searchAfterPass(game.plies(), line.moves, kNodes / 20);
    if (rest.moves.empty()) break;
    for (const Move move : rest.moves) line.moves.push_back(move);
  }

  Threat threat{.idea = {.ply = {passed, line.moves[0]}, .best = line}};
  const auto prove = [&](ReasonKind kind, std::span<const Move> proof) {
    threat.idea.reason =
        tacticalReason(passed.board(), threat.idea.ply, kind, {proof.begin(), proof.end()});
  };
  if (line.value >= mateAt(kLongestMate)) {
    threat.isDirect = true;
    const auto outcome = outcomeWithoutMoves(positionsAlong(passed, line.moves).back());
    if (outcome && outcome->winner) prove(ReasonKind::MissedMate, line.moves);
    return threat;
  }
  const Move first = line.moves[0];
  const bool isForcing = passed.capturedBy(first) || passed.afterRecorded(first).isInCheck();
  const std::optional<Gain> gain = findGain(passed.board(), passed, line.moves);
  // What a check or a capture wins may take too long to prove, as when a knight is caught in a
  // corner.
  const bool wins = (gain && gain->plies <= kLongestGain) ||
                    (isForcing && (gain || lastingGain(passed, line.moves) > 0));
  threat.isDirect = wins && line.value + game.search(game.plies(), {}, kNodes).value >= kLeastHarm;
  if (threat.isDirect && gain)
    prove(ReasonKind::MissedMaterial, std::span(line.moves).first(gain->plies));
  return threat;
}

}  // namespace malpan
