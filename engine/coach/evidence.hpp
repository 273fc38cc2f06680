#pragma once

#include <span>
#include <vector>

#include "coach/game_search.hpp"
#include "coach/review.hpp"

namespace malpan {

/// What the detectors have to go on: a move, and what follows it and the best move.
class Evidence {
 public:
  /// `replies` is what the search expects after the move.
  Evidence(const GameSearch& game, std::size_t ply, const ReviewedMove& move,
           std::span<const Move> replies);

  const ReviewedMove& move() const { return move_; }
  const Position& before() const { return move_.ply.position; }
  GameHistory history() const { return game_.historyAt(ply_); }

  /// Both run from before the move, and well past any proof.
  std::span<const Move> best() const { return best_; }
  std::span<const Move> played() const { return played_; }
  /// The one that could prove a reason of that kind.
  std::span<const Move> lineFor(ReasonKind kind) const {
    return isMissed(kind) ? best() : played();
  }

  /// Whether the move is a check or a capture. It is then neither slow nor passive.
  bool isForcing() const {
    return before().capturedBy(played_[0]) || before().after(played_[0]).isInCheck();
  }
  /// Whether a third move keeps most of the value. If so, the fault is in what the move does, and
  /// otherwise in what it leaves undone.
  bool hasOtherGoodMove() const;

  /// Quick searches of where the moves lead: from before the move, or from a pass in its place.
  PvLine probe(std::span<const Move> moves) const;
  PvLine probeAfterPass(std::span<const Move> moves) const;
  /// `line`, then `found`, and then what further searches give.
  std::vector<Move> extend(std::vector<Move> line, std::span<const Move> found) const;

  /// `line` runs from before the move.
  Reason reasonFrom(ReasonKind kind, std::span<const Move> line) const;

 private:
  const GameSearch& game_;
  std::size_t ply_;
  const ReviewedMove& move_;
  std::vector<Move> best_;
  std::vector<Move> played_;
};

}  // namespace malpan
