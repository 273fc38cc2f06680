#include "nnue/accumulator.hpp"

namespace malpan {
namespace {

/// The input weights of the pieces on some squares, as each side sees them.
class RowLists {
 public:
  [[gnu::always_inline]] RowLists(const Network& network, const BySide<Perspective>& perspectives,
                                  const Board& board, Bitboard squares) {
    const std::int8_t* weights = network.inputWeights.data();
    const std::ptrdiff_t neurons = network.neurons;
    std::size_t count = 0;
    for (const Square square : squares) {
      const FeatureIndex feature = featureAt(board, square);
      for (const Side side : kSides) {
        rows_[side][count] = weights + perspectives[side].inputOf(feature) * neurons;
      }
      ++count;
    }
    count_ = count;
  }

  Rows of(Side side) const { return {rows_[side].data(), count_}; }

 private:
  BySide<std::array<const std::int8_t*, kMaxPieces>> rows_;
  std::size_t count_;
};

}  // namespace

void Accumulator::refresh(const Network& network, const Kernels& kernels, const Board& board) {
  board_ = board;
  perspectives_ = perspectivesOf(board);
  for (const Side side : kSides) refreshSide(network, kernels, side);
}

void Accumulator::refreshSide(const Network& network, const Kernels& kernels, Side side) {
  const RowLists features(network, perspectives_, board_, board_.occupied());
  kernels.update(sums_[side].values.data(), network.biases.data(), features.of(side), {},
                 network.neurons);
}

void Accumulator::update(const Network& network, const Kernels& kernels, const Board& board,
                         const Accumulator& before) {
  board_ = board;
  perspectives_ = perspectivesOf(board);
  const Bitboard changed = board.differences(before.board_);
  const RowLists added(network, perspectives_, board, changed & board.occupied());
  const RowLists removed(network, perspectives_, before.board_, changed & before.board_.occupied());
  for (const Side side : kSides) {
    if (perspectives_[side] == before.perspectives_[side]) {
      kernels.update(sums_[side].values.data(), before.sums_[side].values.data(), added.of(side),
                     removed.of(side), network.neurons);
    } else {
      refreshSide(network, kernels, side);
    }
  }
}

int Accumulator::output(const Network& network, const Kernels& kernels, Side mover) const {
  const int bucket = outputBucketOf(board_);
  const auto screluDot = [&](Side side, int half) {
    const int first = (2 * bucket + half) * network.neurons;
    return kernels.screluDot(sums_[side].values.data(), network.outputWeights.data() + first,
                             network.neurons, network.ceiling);
  };
  return (screluDot(mover, 0) + screluDot(opponentOf(mover), 1)) /
             (network.ceiling * network.ceiling) +
         network.outputBiases[static_cast<std::size_t>(bucket)];
}

}  // namespace malpan
