#include "search/move_picker.hpp"

#include "rules/move_generator.hpp"
#include "search/exchange.hpp"

namespace malpan {

/// The generator's visitor: it deals the moves onto the two piles.
struct MovePicker::Sorter {
  Pile& noisy;
  Pile& quiet;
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
  Sorter sorter{.noisy = noisy_,
                .quiet = quiet_,
                .prey = board.of(opponentOf(position.sideToMove())),
                .open = scope == Scope::AllMoves ? kAllSquares - board.occupied() : Bitboard()};
  generateMoves(position, sorter);
  hasLegalMoves_ = sorter.reached.any();
}

Move MovePicker::next() {
  switch (stage_) {
    case Stage::TableMove:
      stage_ = Stage::RankNoisy;
      if (const Move move = hints_.tableMove; move != kNoMove) {
        if (noisy_.remove(move) || quiet_.remove(move)) return move;
      }
      [[fallthrough]];
    case Stage::RankNoisy:
      rankNoisy();
      stage_ = Stage::Noisy;
      [[fallthrough]];
    case Stage::Noisy:
      if (const Move move = nextSoundCapture(); move != kNoMove) return move;
      if (scope_ == Scope::SoundCaptures) return kNoMove;
      rankQuiet();
      stage_ = Stage::Quiet;
      [[fallthrough]];
    case Stage::Quiet:
      if (quiet_.size > 0) return quiet_.takeBest();
      stage_ = Stage::Losing;
      [[fallthrough]];
    case Stage::Losing: break;
  }
  return losingTaken_ < losingCount_ ? losing_[losingTaken_++] : kNoMove;
}

void MovePicker::dropQuietMoves() {
  if (!quietDropped_ && stage_ == Stage::Quiet) keepOnlyChecks();
  quietDropped_ = true;
}

void MovePicker::rankNoisy() {
  for (int i = 0; i < noisy_.size; ++i) {
    const Move move = noisy_.moves[i];
    noisy_.ranks[i] = 16 * immediateGain(position_, move) + history_.ofNoisy(position_, move) / 2 -
                      static_cast<int>(position_.board().kindAt(move.from()));
  }
}

void MovePicker::rankQuiet() {
  const Board& board = position_.board();
  const Side them = opponentOf(position_.sideToMove());
  const Square king = board.of(them, PieceKind::King).first();
  const Bitboard diagonal = diagonalAttacks(king, board.occupied());
  const Bitboard straight = straightAttacks(king, board.occupied());
  checkSquares_ = {
      {pawnAttacks(them, king), knightAttacks(king), diagonal, straight, diagonal | straight, {}}};
  if (quietDropped_) keepOnlyChecks();

  const Bitboard byPawns = pawnAttacks(them, board.of(them, PieceKind::Pawn));
  for (int i = 0; i < quiet_.size; ++i) {
    const Move move = quiet_.moves[i];
    int rank = history_.ofQuiet(position_, hints_.lead, move);
    if (move == hints_.killer) rank += 4 * Merit::kLimit;
    if (givesDirectCheck(move)) rank += Merit::kLimit / 4;
    if (!board.of(PieceKind::Pawn).contains(move.from())) {
      if (byPawns.contains(move.from())) rank += Merit::kLimit / 2;
      if (byPawns.contains(move.to())) rank -= Merit::kLimit / 2;
    }
    quiet_.ranks[i] = rank;
  }
}

Move MovePicker::nextSoundCapture() {
  constexpr Centipawns kBishopForKnight = -20;
  while (noisy_.size > 0) {
    const Move move = noisy_.takeBest();
    const bool underPromotes = move.promotion().value_or(PieceKind::Queen) != PieceKind::Queen;
    if (!underPromotes && exchangeGains(position_, move, kBishopForKnight)) return move;
    losing_[losingCount_++] = move;
  }
  return kNoMove;
}

void MovePicker::keepOnlyChecks() {
  int kept = 0;
  for (int i = 0; i < quiet_.size; ++i) {
    if (!givesDirectCheck(quiet_.moves[i])) continue;
    quiet_.moves[kept] = quiet_.moves[i];
    // Before the ranking there are no ranks to carry along.
    if (stage_ == Stage::Quiet) quiet_.ranks[kept] = quiet_.ranks[i];
    ++kept;
  }
  quiet_.size = kept;
}

bool MovePicker::Pile::remove(Move move) {
  for (int i = 0; i < size; ++i) {
    if (moves[i] != move) continue;
    moves[i] = moves[--size];
    return true;
  }
  return false;
}

Move MovePicker::Pile::takeBest() {
  // With the index in the low bits, finding the best is one maximum and has no branch.
  constexpr int kIndexes = 512;
  static_assert(MoveList::kCapacity <= kIndexes);
  int top = ranks[0] * kIndexes;
  for (int i = 1; i < size; ++i) top = std::max(top, ranks[i] * kIndexes + i);
  const int best = top & (kIndexes - 1);
  const Move move = moves[best];
  --size;
  moves[best] = moves[size];
  ranks[best] = ranks[size];
  return move;
}

}  // namespace malpan
