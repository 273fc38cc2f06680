#pragma once

#include <cstdint>
#include <span>

#include "nnue/architecture.hpp"

// The network's arithmetic, once for each kind of processor. All give the same numbers.
namespace malpan {

/// The weights of some inputs, a row for each, as one side sees them.
struct Rows {
  const std::int8_t* weights;
  int width;
  int flip;

  const std::int8_t* of(int bit) const { return weights + std::ptrdiff_t{bit ^ flip} * width; }
};

using Bits = std::span<const int>;

/// So many rows of narrow inputs are added at once, and as many taken away.
inline constexpr int kNarrowRows = 4;

using HiddenSums = IntArray<int, kHidden>;

struct Kernels {
  /// `sums` becomes `before`, with some rows added and others taken away.
  void (*update)(std::int16_t* sums, const std::int16_t* before, const Rows& rows,
                 const Bits& added, const Bits& removed);

  /// The same in place, for narrow inputs. The lists are equally long, in whole `kNarrowRows`.
  void (*updateNarrow)(std::int16_t* sums, const Rows& rows, const Bits& added,
                       const Bits& removed);

  /// Clips the sums to between 0 and `ceiling`, and multiplies each block's halves.
  void (*multiply)(std::int16_t* products, const std::int16_t* sums, int neurons, int ceiling);

  /// The weights are as `Network::placeOf` has them.
  void (*weigh)(HiddenSums& sums, const std::int16_t* products, const std::int16_t* weights,
                int count);
};

/// In standard C++.
Kernels plainKernels();

/// SIMD128 in wasm, AVX2 where the processor has it, and otherwise the plain ones.
Kernels fastestKernels();

}  // namespace malpan
