#pragma once

#include "board/board.hpp"

// What the trainer and the search agree on. Each side sees the board as 768 inputs, which feed a
// layer of neurons. Both layers, clipped and squared, feed one output.
namespace malpan {

inline constexpr int kInputs = 2 * 6 * kSquareCount;
inline constexpr int kMaxPieces = 32;

/// The neurons of one side come in blocks, each of which fits a processor's registers.
inline constexpr int kNeuronBlock = 64;
inline constexpr int kMaxNeurons = 256;

/// The output has other weights for every four pieces that leave the board.
inline constexpr int kOutputBuckets = 8;

inline int outputBucketOf(const Board& board) { return (board.occupied().count() - 1) / 4; }

/// A piece on a square, as three bits of kind, one of side and six of square.
using FeatureIndex = int;

/// The square must be occupied.
inline FeatureIndex featureAt(const Board& board, Square square) {
  const int side = static_cast<int>(board.of(Side::Black).contains(square));
  return (2 * static_cast<int>(board.kindAt(square)) + side) * kSquareCount + square.index();
}

/// The board as one side sees it: as if it were White, and with its king on the left half.
class Perspective {
 public:
  Perspective() = default;
  Perspective(const Board& board, Side side)
      : flip_((side == Side::White ? 0 : kSquareCount + 56) |
              (board.of(side, PieceKind::King).first().file().index() < 4 ? 0 : 7)) {}

  int inputOf(FeatureIndex feature) const { return feature ^ flip_; }

  bool operator==(const Perspective&) const = default;

 private:
  int flip_ = 0;
};

inline BySide<Perspective> perspectivesOf(const Board& board) {
  return {{Perspective(board, Side::White), Perspective(board, Side::Black)}};
}

}  // namespace malpan
