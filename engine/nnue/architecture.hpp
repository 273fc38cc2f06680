#pragma once

#include "nnue/inputs.hpp"

// What the trainer and the search agree on. Each side's view of the inputs feeds a layer of
// neurons, which are clipped and multiplied in pairs. Both sides' products feed a small hidden
// layer.
namespace malpan {

inline constexpr int kMaxPieces = 32;

/// Neurons come in blocks that fit a processor's registers. One half is multiplied by the other.
inline constexpr int kNeuronBlock = 64;
inline constexpr int kMaxNeurons = 512;

/// All but the last are clipped, squared and weighed. The last goes straight to the output.
inline constexpr int kHidden = 16;
inline constexpr int kSkip = kHidden - 1;

/// The later layers have other weights for every four pieces that leave the board.
inline constexpr int kOutputBuckets = 8;

inline int outputBucketOf(const Board& board) { return (board.occupied().count() - 1) / 4; }

/// Eight narrow inputs' weights can be summed in a byte, which takes half the instructions.
constexpr int largestWeightOf(int input) { return input < kWideInputs ? 127 : 15; }

/// The size of one side's first layer.
struct LayerShape {
  int neurons = 0;
  /// How many of them hear the narrow inputs too, which change with most moves.
  int narrowNeurons = 0;

  bool isValid() const {
    return neurons > 0 && neurons <= kMaxNeurons && neurons % kNeuronBlock == 0 &&
           narrowNeurons >= 0 && narrowNeurons <= neurons && narrowNeurons % kNeuronBlock == 0;
  }

  int widthOf(int input) const { return input < kWideInputs ? neurons : narrowNeurons; }

  /// Where an input's weights begin, when all lie end to end.
  int offsetOf(int input) const {
    return input * narrowNeurons + std::min(input, kWideInputs) * (neurons - narrowNeurons);
  }

  bool operator==(const LayerShape&) const = default;
};

}  // namespace malpan
