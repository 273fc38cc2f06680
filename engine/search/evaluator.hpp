#pragma once

#include "nnue/accumulator.hpp"
#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// All that the search knows of the evaluation: the network's if it has one, and otherwise the
/// hand-written one. It keeps an accumulator for each ply, and updates one only when asked.
class Evaluator {
 public:
  /// The network, if there is one, must outlive the search. It knows nothing of King Capture.
  void begin(const Network* network, const Position& root);

  /// `position` must live for as long as it, or any below it, is evaluated.
  void visit(int ply, const Position& position) {
    positions_[ply] = &position;
    wasWanted_[ply] = false;
  }

  /// Of the position last visited at `ply`, for its side to move.
  Centipawns evaluate(int ply);

  /// What a value of the search's is in Stockfish's centipawns.
  Centipawns normalise(Centipawns value) const;

 private:
  const Accumulator& accumulatorAt(int ply);
  bool isCurrent(int ply, const Board& board) const {
    return accumulators_[ply].board().differences(board).none();
  }

  const Network* network_ = nullptr;
  Kernels kernels_ = fastestKernels();
  IntArray<const Position*, kMaxPly> positions_{};
  /// Whether a position below has had to do without this ply's accumulator.
  IntArray<bool, kMaxPly> wasWanted_{};
  IntArray<Accumulator, kMaxPly> accumulators_;
};

}  // namespace malpan
