#include "network/accumulator.hpp"

namespace malpan {
namespace {

/// The input weights of the men on some squares, as each side sees them.
class RowLists {
 public:
  [[gnu::always_inline]] RowLists(const Network& network, const BySide<View>& views,
                                  const Board& board, Bitboard squares) {
    const std::int8_t* weights = network.inputWeights.data();
    const std::ptrdiff_t neurons = network.neurons;
    std::size_t count = 0;
    for (const Square square : squares) {
      const Man man = manAt(board, square);
      for (const Side side : kSides) {
        rows_[side][count] = weights + views[side].inputOf(man) * neurons;
      }
      ++count;
    }
    count_ = count;
  }

  Rows of(Side side) const { return {rows_[side].data(), count_}; }

 private:
  BySide<std::array<const std::int8_t*, kMostMen>> rows_;
  std::size_t count_;
};

}  // namespace

void Accumulator::refresh(const Network& network, const Kernels& kernels, const Board& board) {
  board_ = board;
  views_ = viewsOf(board);
  for (const Side side : kSides) refreshSide(network, kernels, side);
}

void Accumulator::refreshSide(const Network& network, const Kernels& kernels, Side side) {
  const RowLists men(network, views_, board_, board_.occupied());
  kernels.update(sums_[side].values.data(), network.biases.data(), men.of(side), {},
                 network.neurons);
}

void Accumulator::follow(const Network& network, const Kernels& kernels, const Board& board,
                         const Accumulator& before) {
  board_ = board;
  views_ = viewsOf(board);
  const Bitboard changed = board.differences(before.board_);
  const RowLists added(network, views_, board, changed & board.occupied());
  const RowLists removed(network, views_, before.board_, changed & before.board_.occupied());
  for (const Side side : kSides) {
    if (views_[side] == before.views_[side]) {
      kernels.update(sums_[side].values.data(), before.sums_[side].values.data(), added.of(side),
                     removed.of(side), network.neurons);
    } else {
      refreshSide(network, kernels, side);
    }
  }
}

int Accumulator::output(const Network& network, const Kernels& kernels, Side mover) const {
  const int stage = stageOf(board_);
  const auto weigh = [&](Side side, int half) {
    const int first = (2 * stage + half) * network.neurons;
    return kernels.weigh(sums_[side].values.data(), network.outputWeights.data() + first,
                         network.neurons, network.ceiling);
  };
  return (weigh(mover, 0) + weigh(opponentOf(mover), 1)) / (network.ceiling * network.ceiling) +
         network.outputBiases[static_cast<std::size_t>(stage)];
}

}  // namespace malpan
