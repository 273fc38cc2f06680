#include "human/lookahead.hpp"

#include <algorithm>

#include "search/see.hpp"

namespace malpan {
namespace {

constexpr int kNodesForAValue = 24;
/// A mate in one is looked for down to this ply, which finds a check that forces one.
constexpr int kDeepestMate = 3;
/// Past this ply, only recaptures are tried.
constexpr int kDeepestCapture = 2;

/// Only direct checks are tried.
bool hasMateInOne(const Position& position, const MoveList& moves) {
  const Board& board = position.board();
  const Side them = opponentOf(position.sideToMove());
  const Square king = board.of(them, PieceKind::King).first();
  const Bitboard diagonal = diagonalAttacks(king, board.occupied());
  const Bitboard straight = straightAttacks(king, board.occupied());
  const ByKind<Bitboard> checks{
      {pawnAttacks(them, king), knightAttacks(king), diagonal, straight, diagonal | straight, {}}};
  return std::ranges::any_of(moves, [&](Move move) {
    if (!checks[move.promotion().value_or(board.kindAt(move.from()))].contains(move.to())) {
      return false;
    }
    const Position next = position.after(move);
    return countMoves(next) == 0 && next.isInCheck();
  });
}

/// The most valuable victim first, and then the least valuable attacker.
int captureOrder(const Position& position, Move move) {
  return immediateGain(position, move) - static_cast<int>(position.board().kindAt(move.from()));
}

std::int16_t heldWithinLookahead(Centipawns value) {
  return static_cast<std::int16_t>(std::clamp(value, -kLookaheadMate, kLookaheadMate));
}

}  // namespace

void Lookahead::append(const Network* network, const Position& root, const MoveList& moves,
                       std::vector<MoveValues>& values) {
  evaluator_.begin(network, root);
  for (const Move move : moves) values.push_back(valuesOf(root.after(move)));
  if (root.isInCheck()) {
    const std::int16_t standing = heldWithinLookahead(evaluator_.evaluate(0));
    values.push_back({.standing = standing, .settled = standing, .unanswered = standing});
  } else {
    values.push_back(valuesOf(root.afterNullMove()));
  }
}

MoveValues Lookahead::valuesOf(const Position& next) {
  evaluator_.visit(1, next);
  const Centipawns standing =
      -std::clamp(evaluator_.evaluate(1), -kLargestLookahead, kLargestLookahead);
  nodesLeft_ = kNodesForAValue;
  const Centipawns settled = -quiescence(next, kNoMove, 1, -kLookaheadMate, kLookaheadMate);
  nodesLeft_ = kNodesForAValue / 2;
  const Centipawns unanswered = next.isInCheck() ? settled
                                                 : quiescence(next.afterNullMove(), kNoMove, 2,
                                                              -kLookaheadMate, kLookaheadMate);
  return {.standing = heldWithinLookahead(standing),
          .settled = heldWithinLookahead(settled),
          .unanswered = heldWithinLookahead(unanswered)};
}

Centipawns Lookahead::quiescence(const Position& position, Move previous, int ply, Centipawns alpha,
                                 Centipawns beta) {
  evaluator_.visit(ply, position);
  const bool evades = --nodesLeft_ > 0 && position.isInCheck();
  Centipawns best = -kLookaheadMate;
  if (!evades) best = std::clamp(evaluator_.evaluate(ply), -kLargestLookahead, kLargestLookahead);
  if (best >= beta || nodesLeft_ <= 0) return best;

  const MoveList moves(position);
  if (moves.size() == 0) return evades ? best : kDraw;
  if (ply <= kDeepestMate && hasMateInOne(position, moves)) return kLookaheadMate;

  std::array<Move, MoveList::kCapacity> tried;
  Move* end = tried.data();
  for (const Move move : moves) {
    const bool underpromotes = move.promotion().value_or(PieceKind::Queen) != PieceKind::Queen;
    const bool matters = isNoisy(position, move) && !underpromotes &&
                         (ply <= kDeepestCapture || move.to() == previous.to());
    // A trade is tried only as the reply to our move, or as a recapture.
    const Centipawns least = ply == 1 || move.to() == previous.to() ? -10 : 30;
    if (evades || (matters && seeAtLeast(position, move, least))) *end++ = move;
  }
  for (Move* next = tried.data(); next != end && best < beta; ++next) {
    std::iter_swap(next, std::ranges::max_element(next, end, {}, [&](Move move) {
                     return captureOrder(position, move);
                   }));
    // One way out of check is enough, unless another captures.
    if (best > -kLookaheadMate && (nodesLeft_ <= 0 || !isNoisy(position, *next))) break;
    best = std::max(
        best, -quiescence(position.after(*next), *next, ply + 1, -beta, -std::max(alpha, best)));
  }
  return best;
}

}  // namespace malpan
