#include "search/move_picker.hpp"

#include "rules/move_generator.hpp"
#include "search/see.hpp"

namespace malpan {

/// The generator's visitor: it collects the noisy moves and the quiet ones.
struct MovePicker::Collector {
  ScoredMoves& noisy;
  ScoredMoves& quiet;
  Bitboard prey;
  /// Where quiet moves are wanted to: every empty square, or none.
  Bitboard open;
  Bitboard reached{};

  void pieceMoves(Square from, Bitboard targets) {
    reached |= targets;
    for (const Square to : targets& prey) noisy.add(Move(from, to));
    for (const Square to : targets& open) quiet.add(Move(from, to));
  }
  void pawnMoves(Bitboard targets, int offset) {
    reached |= targets;
    for (const Square to : targets& prey) noisy.add(Move(to.shifted(-offset), to));
    for (const Square to : targets& open) quiet.add(Move(to.shifted(-offset), to));
  }
  void promotions(Bitboard targets, int offset) {
    reached |= targets;
    for (const Square to : targets) {
      for (const PieceKind kind : kPromotionKinds) {
        if (kind == PieceKind::Queen || open.any()) {
          noisy.add(Move::promoting(to.shifted(-offset), to, kind));
        }
      }
    }
  }
  void specialMove(Move move) {
    reached |= move.to();
    if (move.isEnPassant()) {
      noisy.add(move);
    } else if (open.any()) {
      quiet.add(move);
    }
  }
};

MovePicker::MovePicker(const Position& position, const History& history, const Hints& hints,
                       Scope scope)
    : position_(position), history_(history), hints_(hints), scope_(scope) {
  const Board& board = position.board();
  Collector collector{
      .noisy = noisy_,
      .quiet = quiet_,
      .prey = board.of(opponentOf(position.sideToMove())),
      .open = scope == Scope::AllMoves ? kAllSquares - board.occupied() : Bitboard()};
  generateMoves(position, collector);
  hasLegalMoves_ = collector.reached.any();
}

Move MovePicker::next() {
  switch (stage_) {
    case Stage::TTMove:
      stage_ = Stage::ScoreNoisy;
      if (const Move move = hints_.ttMove; move != kNoMove) {
        if (noisy_.remove(move) || quiet_.remove(move)) return move;
      }
      [[fallthrough]];
    case Stage::ScoreNoisy:
      scoreNoisy();
      stage_ = Stage::Noisy;
      [[fallthrough]];
    case Stage::Noisy:
      if (const Move move = nextGoodCapture(); move != kNoMove) return move;
      if (scope_ == Scope::GoodCaptures) return kNoMove;
      scoreQuiet();
      stage_ = Stage::Quiet;
      [[fallthrough]];
    case Stage::Quiet:
      if (quiet_.size > 0) return quiet_.takeBest();
      stage_ = Stage::BadNoisy;
      [[fallthrough]];
    case Stage::BadNoisy: break;
  }
  return badTaken_ < badCount_ ? badNoisy_[badTaken_++] : kNoMove;
}

void MovePicker::skipQuiets() {
  if (!skipsQuiets_ && stage_ == Stage::Quiet) keepOnlyChecks();
  skipsQuiets_ = true;
}

void MovePicker::scoreNoisy() {
  for (int i = 0; i < noisy_.size; ++i) {
    const Move move = noisy_.moves[i];
    noisy_.scores[i] = 16 * immediateGain(position_, move) + history_.ofNoisy(position_, move) / 3 -
                       static_cast<int>(position_.board().kindAt(move.from()));
  }
}

void MovePicker::scoreQuiet() {
  const Board& board = position_.board();
  const Side them = opponentOf(position_.sideToMove());
  const Square king = board.of(them, PieceKind::King).first();
  const Bitboard diagonal = diagonalAttacks(king, board.occupied());
  const Bitboard straight = straightAttacks(king, board.occupied());
  checkSquares_ = {
      {pawnAttacks(them, king), knightAttacks(king), diagonal, straight, diagonal | straight, {}}};
  if (skipsQuiets_) keepOnlyChecks();

  for (int i = 0; i < quiet_.size; ++i) {
    const Move move = quiet_.moves[i];
    int score = history_.ofQuiet(position_, hints_.keys, move);
    if (move == hints_.killer) score += HistoryEntry::kLimit;
    if (givesDirectCheck(move) && !hints_.threats->all.contains(move.to())) {
      score += HistoryEntry::kLimit * 3 / 4;
    }
    const Bitboard danger = hints_.threats->byLesser[board.kindAt(move.from())];
    score += (static_cast<int>(danger.contains(move.from())) -
              static_cast<int>(danger.contains(move.to()))) *
             HistoryEntry::kLimit * 3 / 4;
    quiet_.scores[i] = score;
  }
}

Move MovePicker::nextGoodCapture() {
  constexpr Centipawns kBishopForKnight = -20;
  while (noisy_.size > 0) {
    const Move move = noisy_.takeBest();
    const bool underPromotes = move.promotion().value_or(PieceKind::Queen) != PieceKind::Queen;
    if (!underPromotes && seeAtLeast(position_, move, kBishopForKnight)) return move;
    badNoisy_[badCount_++] = move;
  }
  return kNoMove;
}

void MovePicker::keepOnlyChecks() {
  int kept = 0;
  for (int i = 0; i < quiet_.size; ++i) {
    if (!givesDirectCheck(quiet_.moves[i])) continue;
    quiet_.moves[kept] = quiet_.moves[i];
    // Until they are scored, there are no scores to carry along.
    if (stage_ == Stage::Quiet) quiet_.scores[kept] = quiet_.scores[i];
    ++kept;
  }
  quiet_.size = kept;
}

bool MovePicker::ScoredMoves::remove(Move move) {
  for (int i = 0; i < size; ++i) {
    if (moves[i] != move) continue;
    moves[i] = moves[--size];
    return true;
  }
  return false;
}

Move MovePicker::ScoredMoves::takeBest() {
  // With the index in the low bits, finding the best is one maximum and has no branch.
  constexpr int kIndexes = 512;
  static_assert(MoveList::kCapacity <= kIndexes);
  int top = scores[0] * kIndexes;
  for (int i = 1; i < size; ++i) top = std::max(top, scores[i] * kIndexes + i);
  const int best = top & (kIndexes - 1);
  const Move move = moves[best];
  --size;
  moves[best] = moves[size];
  scores[best] = scores[size];
  return move;
}

}  // namespace malpan
