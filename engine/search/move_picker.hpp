#pragma once

#include <cstdint>

#include "base/int_array.hpp"
#include "rules/move_list.hpp"
#include "search/history.hpp"
#include "search/threats.hpp"

namespace malpan {

/// Hands out a position's moves, likeliest first: the TT move, good captures, quiet moves by
/// their history, then bad captures. Each stage is scored only if the search gets that far.
class MovePicker {
 public:
  enum class Scope : std::uint8_t { AllMoves, GoodCaptures };

  struct Hints {
    Move ttMove = kNoMove;
    /// A quiet move that refuted a sibling position.
    Move killer = kNoMove;
    HistoryKeys keys{};
    /// Needed only for quiet moves.
    const Threats* threats = nullptr;
  };

  MovePicker(const Position& position, const History& history, const Hints& hints, Scope scope);

  /// `kNoMove` when none is left.
  Move next();

  /// Whether there is any legal move, in scope or not.
  bool hasLegalMoves() const { return hasLegalMoves_; }

  /// Whether only captures that lose material, and underpromotions, are left.
  bool isAtBadCaptures() const { return stage_ == Stage::BadNoisy; }

  /// From now on, the only quiet moves handed out are checks.
  void skipQuiets();

  /// Whether the moved piece itself attacks the king. Known once the quiet moves are reached.
  bool givesDirectCheck(Move move) const {
    return checkSquares_[position_.board().kindAt(move.from())].contains(move.to());
  }

 private:
  enum class Stage : std::uint8_t { TTMove, ScoreNoisy, Noisy, Quiet, BadNoisy };

  struct ScoredMoves {
    IntArray<Move, MoveList::kCapacity> moves;
    IntArray<int, MoveList::kCapacity> scores;
    int size = 0;

    void add(Move move) { moves[size++] = move; }
    bool remove(Move move);
    Move takeBest();
  };

  struct Collector;

  void scoreNoisy();
  void scoreQuiet();
  Move nextGoodCapture();
  void keepOnlyChecks();

  const Position& position_;
  const History& history_;
  Hints hints_;
  Scope scope_;
  Stage stage_ = Stage::TTMove;
  bool hasLegalMoves_ = false;
  bool skipsQuiets_ = false;
  ByKind<Bitboard> checkSquares_;
  ScoredMoves noisy_;
  ScoredMoves quiet_;
  IntArray<Move, MoveList::kCapacity> badNoisy_;
  int badCount_ = 0;
  int badTaken_ = 0;
};

}  // namespace malpan
