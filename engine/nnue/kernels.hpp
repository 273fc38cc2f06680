#pragma once

#include <cstdint>
#include <span>

// The network's arithmetic, once for each kind of processor. All give the same numbers.
namespace malpan {

/// The weights of some inputs, each a row of one for each neuron.
using Rows = std::span<const std::int8_t* const>;

struct Kernels {
  /// `sums` becomes `before`, with some rows added and others taken away.
  void (*update)(std::int16_t* sums, const std::int16_t* before, Rows added, Rows removed,
                 int neurons);

  /// The sum over the neurons of weight times the square of the sum, clipped to 0 and `ceiling`.
  int (*screluDot)(const std::int16_t* sums, const std::int16_t* weights, int neurons, int ceiling);
};

/// In standard C++.
Kernels plainKernels();

/// SIMD128 in wasm, AVX2 where the processor has it, and otherwise the plain ones.
Kernels fastestKernels();

}  // namespace malpan
