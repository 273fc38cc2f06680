#pragma once

#include "base/int_array.hpp"
#include "nnue/kernels.hpp"
#include "nnue/network.hpp"

namespace malpan {

/// The sums of a network's neurons for one board, as each side sees it. Both kings must be there.
class Accumulator {
 public:
  /// Empty until it has been given one.
  const Board& board() const { return board_; }
  void forget() { board_ = {}; }

  void refresh(const Network& network, const Kernels& kernels, const Board& board);

  /// The same sums as `refresh` gives, from the inputs in which `board` differs from another
  /// accumulator's. After one move those are about twenty.
  void update(const Network& network, const Kernels& kernels, const Board& board,
              const Accumulator& before);

  /// In centipawns, for `mover`.
  int output(const Network& network, const Kernels& kernels, Side mover) const;

 private:
  void look(const Board& board);

  alignas(64) BySide<IntArray<std::int16_t, kMaxNeurons>> sums_;
  Inputs inputs_;
  Board board_;
  BySide<Perspective> perspectives_{};
};

}  // namespace malpan
