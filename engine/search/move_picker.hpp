#pragma once

#include <cstdint>

#include "base/int_array.hpp"
#include "rules/move_list.hpp"
#include "search/history.hpp"

namespace malpan {

/// Hands out a position's moves, likeliest first: the table's move, sound captures, quiet moves by
/// their history, then losing captures. Each stage is ranked only if the search gets that far.
class MovePicker {
 public:
  enum class Scope : std::uint8_t { AllMoves, SoundCaptures };

  struct Hints {
    Move tableMove = kNoMove;
    /// A quiet move that refuted a sibling position.
    Move killer = kNoMove;
    Lead lead{};
  };

  MovePicker(const Position& position, const History& history, const Hints& hints, Scope scope);

  /// `kNoMove` when none is left.
  Move next();

  /// Whether there is any legal move, in scope or not.
  bool hasLegalMoves() const { return hasLegalMoves_; }

  /// From now on, the only quiet moves handed out are checks.
  void dropQuietMoves();

  /// Whether the moved piece itself attacks the king. Known once the quiet moves are reached.
  bool givesDirectCheck(Move move) const {
    return checkSquares_[position_.board().kindAt(move.from())].contains(move.to());
  }

 private:
  enum class Stage : std::uint8_t { TableMove, RankNoisy, Noisy, Quiet, Losing };

  struct Pile {
    IntArray<Move, MoveList::kCapacity> moves;
    IntArray<int, MoveList::kCapacity> ranks;
    int size = 0;

    void add(Move move) { moves[size++] = move; }
    bool remove(Move move);
    Move takeBest();
  };

  struct Sorter;

  void rankNoisy();
  void rankQuiet();
  Move nextSoundCapture();
  void keepOnlyChecks();

  const Position& position_;
  const History& history_;
  Hints hints_;
  Scope scope_;
  Stage stage_ = Stage::TableMove;
  bool hasLegalMoves_ = false;
  bool quietDropped_ = false;
  ByKind<Bitboard> checkSquares_;
  Pile noisy_;
  Pile quiet_;
  IntArray<Move, MoveList::kCapacity> losing_;
  int losingCount_ = 0;
  int losingTaken_ = 0;
};

}  // namespace malpan
