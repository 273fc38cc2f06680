#include "nnue/kernels.hpp"

#include <algorithm>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#endif

namespace malpan {
namespace {

constexpr std::ptrdiff_t kHalfOfBlock = kNeuronBlock / 2;

using NarrowRows = IntArray<const std::int8_t*, kNarrowRows>;

[[maybe_unused]] NarrowRows narrowRows(const Rows& rows, const int* bits) {
  return {{rows.of(bits[0]), rows.of(bits[1]), rows.of(bits[2]), rows.of(bits[3])}};
}

void updatePlainly(std::int16_t* sums, const std::int16_t* before, const Rows& weights,
                   const Bits& added, const Bits& removed) {
  const Rows rows = weights;
  const int neurons = rows.width;
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    IntArray<std::int16_t, kNeuronBlock> block;
    std::copy_n(before + first, kNeuronBlock, block.values.begin());
    for (const int bit : added) {
      const std::int8_t* row = rows.of(bit) + first;
      for (int i = 0; i < kNeuronBlock; ++i) {
        block[i] = static_cast<std::int16_t>(block[i] + row[i]);
      }
    }
    for (const int bit : removed) {
      const std::int8_t* row = rows.of(bit) + first;
      for (int i = 0; i < kNeuronBlock; ++i) {
        block[i] = static_cast<std::int16_t>(block[i] - row[i]);
      }
    }
    std::copy_n(block.values.begin(), kNeuronBlock, sums + first);
  }
}

void updateNarrowPlainly(std::int16_t* sums, const Rows& rows, const Bits& added,
                         const Bits& removed) {
  updatePlainly(sums, sums, rows, added, removed);
}

void multiplyPlainly(std::int16_t* products, const std::int16_t* sums, int neurons, int ceiling) {
  const auto clipped = [top = static_cast<std::int16_t>(ceiling)](std::int16_t sum) {
    return std::min(std::max<std::int16_t>(sum, 0), top);
  };
  for (int first = 0; first < neurons; first += kNeuronBlock, products += kHalfOfBlock) {
    for (int i = 0; i < kHalfOfBlock; ++i) {
      products[i] = static_cast<std::int16_t>(clipped(sums[first + i]) *
                                              clipped(sums[first + kHalfOfBlock + i]));
    }
  }
}

void weighPlainly(HiddenSums& sums, const std::int16_t* products, const std::int16_t* weights,
                  int count) {
  HiddenSums totals{};
  for (int pair = 0; pair < count; pair += 2) {
    for (int i = 0; i < kHidden; ++i, weights += 2) {
      totals[i] += products[pair] * weights[0] + products[pair + 1] * weights[1];
    }
  }
  sums = totals;
}

#if defined(__wasm_simd128__)

constexpr std::ptrdiff_t kWidth = 8;
constexpr int kVectors = kNeuronBlock / kWidth;

void updateBySimd128(std::int16_t* sums, const std::int16_t* before, const Rows& weights,
                     const Bits& added, const Bits& removed) {
  const Rows rows = weights;
  const int neurons = rows.width;
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    IntArray<v128_t, kVectors> block;
    for (int i = 0; i < kVectors; ++i) block[i] = wasm_v128_load(before + first + i * kWidth);
    for (const int bit : added) {
      const std::int8_t* row = rows.of(bit) + first;
      for (int i = 0; i < kVectors; ++i) {
        block[i] = wasm_i16x8_add(block[i], wasm_i16x8_load8x8(row + i * kWidth));
      }
    }
    for (const int bit : removed) {
      const std::int8_t* row = rows.of(bit) + first;
      for (int i = 0; i < kVectors; ++i) {
        block[i] = wasm_i16x8_sub(block[i], wasm_i16x8_load8x8(row + i * kWidth));
      }
    }
    for (int i = 0; i < kVectors; ++i) wasm_v128_store(sums + first + i * kWidth, block[i]);
  }
}

void updateNarrowBySimd128(std::int16_t* sums, const Rows& weights, const Bits& added,
                           const Bits& removed) {
  for (std::size_t done = 0; done < added.size(); done += kNarrowRows) {
    Rows rows = weights;
    for (int first = 0; first < rows.width; first += kNeuronBlock, rows.weights += kNeuronBlock) {
      const NarrowRows plus = narrowRows(rows, &added[done]);
      const NarrowRows minus = narrowRows(rows, &removed[done]);
      std::int16_t* block = sums + first;
      // V8 does all the loads before a store first, so a wider step would run out of registers.
#pragma unroll
      for (std::ptrdiff_t column = 0; column < kNeuronBlock; column += 2 * kWidth) {
        v128_t change = wasm_i8x16_splat(0);
        for (int i = 0; i < kNarrowRows; ++i) {
          change = wasm_i8x16_add(change, wasm_i8x16_sub(wasm_v128_load(plus[i] + column),
                                                         wasm_v128_load(minus[i] + column)));
        }
        std::int16_t* low = block + column;
        std::int16_t* high = low + kWidth;
        wasm_v128_store(low,
                        wasm_i16x8_add(wasm_v128_load(low), wasm_i16x8_extend_low_i8x16(change)));
        wasm_v128_store(high,
                        wasm_i16x8_add(wasm_v128_load(high), wasm_i16x8_extend_high_i8x16(change)));
      }
    }
  }
}

void multiplyBySimd128(std::int16_t* products, const std::int16_t* sums, int neurons, int ceiling) {
  const v128_t top = wasm_i16x8_splat(static_cast<std::int16_t>(ceiling));
  const auto clipped = [top](const std::int16_t* from) {
    return wasm_i16x8_min(wasm_i16x8_max(wasm_v128_load(from), wasm_i16x8_splat(0)), top);
  };
  for (int first = 0; first < neurons; first += kNeuronBlock, products += kHalfOfBlock) {
    for (std::ptrdiff_t i = 0; i < kHalfOfBlock; i += kWidth) {
      wasm_v128_store(products + i, wasm_i16x8_mul(clipped(sums + first + i),
                                                   clipped(sums + first + kHalfOfBlock + i)));
    }
  }
}

void weighBySimd128(HiddenSums& sums, const std::int16_t* products, const std::int16_t* weights,
                    int count) {
  IntArray<v128_t, kHidden / 4> totals{};
  for (const std::int16_t* end = products + count; products < end; products += kWidth) {
    for (std::ptrdiff_t pair = 0; pair < kWidth; pair += 2) {
      const v128_t both = wasm_v128_load32_splat(products + pair);
      for (v128_t& total : totals.values) {
        total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(wasm_v128_load(weights), both));
        weights += kWidth;
      }
    }
  }
  for (int i = 0; i < kHidden / 4; ++i) wasm_v128_store(&sums[4 * i], totals[i]);
}

#elif defined(__x86_64__)

constexpr std::ptrdiff_t kWidth = 16;
constexpr int kVectors = kNeuronBlock / kWidth;

[[gnu::target("avx2")]] __m256i loadVector(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

[[gnu::target("avx2")]] __m256i loadBytes(const std::int8_t* from) {
  return _mm256_cvtepi8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)));
}

[[gnu::target("avx2")]] void storeVector(void* to, __m256i vector) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), vector);
}

[[gnu::target("avx2")]] void updateByAvx2(std::int16_t* sums, const std::int16_t* before,
                                          const Rows& weights, const Bits& added,
                                          const Bits& removed) {
  const Rows rows = weights;
  const int neurons = rows.width;
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    __m256i block[kVectors];
    for (int i = 0; i < kVectors; ++i) block[i] = loadVector(before + first + i * kWidth);
    for (const int bit : added) {
      const std::int8_t* row = rows.of(bit) + first;
      for (int i = 0; i < kVectors; ++i) {
        block[i] = _mm256_add_epi16(block[i], loadBytes(row + i * kWidth));
      }
    }
    for (const int bit : removed) {
      const std::int8_t* row = rows.of(bit) + first;
      for (int i = 0; i < kVectors; ++i) {
        block[i] = _mm256_sub_epi16(block[i], loadBytes(row + i * kWidth));
      }
    }
    for (int i = 0; i < kVectors; ++i) storeVector(sums + first + i * kWidth, block[i]);
  }
}

[[gnu::target("avx2")]] void updateNarrowByAvx2(std::int16_t* sums, const Rows& rows,
                                                const Bits& added, const Bits& removed) {
  const int neurons = rows.width;
  for (std::size_t done = 0; done < added.size(); done += kNarrowRows) {
    const NarrowRows plus = narrowRows(rows, &added[done]);
    const NarrowRows minus = narrowRows(rows, &removed[done]);
    for (int first = 0; first < neurons; first += 2 * kWidth) {
      std::int16_t* to = sums + first;
      __m256i change = _mm256_setzero_si256();
      for (int i = 0; i < kNarrowRows; ++i) {
        change = _mm256_add_epi8(
            change, _mm256_sub_epi8(loadVector(plus[i] + first), loadVector(minus[i] + first)));
      }
      const __m256i low = _mm256_cvtepi8_epi16(_mm256_castsi256_si128(change));
      const __m256i high = _mm256_cvtepi8_epi16(_mm256_extracti128_si256(change, 1));
      storeVector(to, _mm256_add_epi16(loadVector(to), low));
      storeVector(to + kWidth, _mm256_add_epi16(loadVector(to + kWidth), high));
    }
  }
}

[[gnu::target("avx2")]] __m256i loadClipped(const std::int16_t* from, __m256i top) {
  return _mm256_min_epi16(_mm256_max_epi16(loadVector(from), _mm256_setzero_si256()), top);
}

[[gnu::target("avx2")]] void multiplyByAvx2(std::int16_t* products, const std::int16_t* sums,
                                            int neurons, int ceiling) {
  const __m256i top = _mm256_set1_epi16(static_cast<std::int16_t>(ceiling));
  for (int first = 0; first < neurons; first += kNeuronBlock, products += kHalfOfBlock) {
    for (std::ptrdiff_t i = 0; i < kHalfOfBlock; i += kWidth) {
      storeVector(products + i,
                  _mm256_mullo_epi16(loadClipped(sums + first + i, top),
                                     loadClipped(sums + first + kHalfOfBlock + i, top)));
    }
  }
}

[[gnu::target("avx2")]] void weighByAvx2(HiddenSums& sums, const std::int16_t* products,
                                         const std::int16_t* weights, int count) {
  __m256i low = _mm256_setzero_si256();
  __m256i high = low;
  for (const std::int16_t* end = products + count; products < end; products += kWidth) {
    for (std::ptrdiff_t pair = 0; pair < kWidth; pair += 2, weights += 2 * kWidth) {
      int bits = 0;
      std::memcpy(&bits, products + pair, sizeof bits);
      const __m256i both = _mm256_set1_epi32(bits);
      low = _mm256_add_epi32(low, _mm256_madd_epi16(loadVector(weights), both));
      high = _mm256_add_epi32(high, _mm256_madd_epi16(loadVector(weights + kWidth), both));
    }
  }
  storeVector(sums.values.data(), low);
  storeVector(&sums[kHidden / 2], high);
}

#endif

}  // namespace

Kernels plainKernels() {
  return {.update = updatePlainly,
          .updateNarrow = updateNarrowPlainly,
          .multiply = multiplyPlainly,
          .weigh = weighPlainly};
}

Kernels fastestKernels() {
#if defined(__wasm_simd128__)
  return {.update = updateBySimd128,
          .updateNarrow = updateNarrowBySimd128,
          .multiply = multiplyBySimd128,
          .weigh = weighBySimd128};
#else
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) {
    return {.update = updateByAvx2,
            .updateNarrow = updateNarrowByAvx2,
            .multiply = multiplyByAvx2,
            .weigh = weighByAvx2};
  }
#endif
  return plainKernels();
#endif
}

}  // namespace malpan
