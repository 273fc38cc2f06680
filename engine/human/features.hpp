#pragma once

#include <span>

#include "human/control.hpp"
#include "human/feature_list.hpp"
#include "human/history.hpp"
#include "human/lookahead.hpp"

// What the model is told. After any change here or to the lookahead, run `make human-model`.
namespace malpan {

inline constexpr int kPositionFeatures = 1179;
inline constexpr int kMoveFeatures = 3671;
/// A move's first two features, its piece with each of its squares, lie within this many.
inline constexpr int kSquareFeatures = 2 * 6 * kSquareCount;

/// Outside these, the games are too few to learn from.
inline constexpr int kLowestKnownRating = 700;
inline constexpr int kHighestKnownRating = 2700;

/// Describes a position and its moves, always as if the player were White.
class FeatureExtractor {
 public:
  /// `values` are the lookahead's, for a position with a move. Both arguments must outlive it.
  FeatureExtractor(const GameHistory& history, std::span<const MoveValues> values);

  void describePosition(int rating, FeatureList& list) const;
  void describeMove(Move move, const MoveValues& values, FeatureList& list) const;

 private:
  struct Candidate;

  /// One of the last two moves.
  struct RecentMove {
    RecentMove(const GameHistory& history, int ago);

    bool isKnown = false;
    bool captured = false;
    PieceKind kind = PieceKind::Pawn;
    Square from{0};
    Square to{0};
    Bitboard attacks;
    /// Those that it did not have before.
    Bitboard newAttacks;
  };

  Category squareOf(Square square) const {
    return {square.index() ^ (us_ == Side::White ? 0 : 56), kSquareCount};
  }
  int ranksAhead(Square from, Square to) const {
    return squareOf(to).value / 8 - squareOf(from).value / 8;
  }
  Category pieceOn(const Board& board, Square square) const {
    return Category(board.of(us_).contains(square)) * board.kindAt(square);
  }

  void describePath(const Candidate& move, FeatureList& list) const;
  void describeSafety(const Candidate& move, FeatureList& list) const;
  void describeAttacks(const Candidate& move, FeatureList& list) const;
  void describePlacement(const Candidate& move, FeatureList& list) const;
  void describeAsReply(const Candidate& move, FeatureList& list) const;
  void describeAsFollowUp(const Candidate& move, FeatureList& list) const;
  void describeValues(const Candidate& move, const MoveValues& values, FeatureList& list) const;

  const GameHistory& history_;
  const Position& position_;
  const Board& board_;
  Side us_;
  Side them_;
  BoardControl control_;
  RecentMove theirLast_;
  RecentMove ourLast_;
  /// Before our last move, or now if that is not known.
  const Board& earlierBoard_;
  BoardControl earlierControl_;
  std::span<const MoveValues> values_;
  MoveValues pass_;
  int bestStanding_ = -kLookaheadMate;
  int bestSettled_ = -kLookaheadMate;
  int secondSettled_ = -kLookaheadMate;
};

}  // namespace malpan
