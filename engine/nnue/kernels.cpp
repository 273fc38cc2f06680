#include "nnue/kernels.hpp"

#include <algorithm>

#include "base/int_array.hpp"
#include "nnue/architecture.hpp"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#endif

// A clipped sum times a weight fits 16 bits, so the vector kernels multiply those two first. One
// instruction then multiplies by the sum again, and adds in pairs.
namespace malpan {
namespace {

void updatePlainly(std::int16_t* sums, const std::int16_t* before, Rows added, Rows removed,
                   int neurons) {
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    IntArray<std::int16_t, kNeuronBlock> block;
    std::copy_n(before + first, kNeuronBlock, block.values.begin());
    for (const std::int8_t* row : added) {
      for (int i = 0; i < kNeuronBlock; ++i) {
        block[i] = static_cast<std::int16_t>(block[i] + row[first + i]);
      }
    }
    for (const std::int8_t* row : removed) {
      for (int i = 0; i < kNeuronBlock; ++i) {
        block[i] = static_cast<std::int16_t>(block[i] - row[first + i]);
      }
    }
    std::copy_n(block.values.begin(), kNeuronBlock, sums + first);
  }
}

int weighPlainly(const std::int16_t* sums, const std::int16_t* weights, int neurons, int ceiling) {
  int total = 0;
  for (int i = 0; i < neurons; ++i) {
    const auto clipped = std::clamp<std::int16_t>(sums[i], 0, static_cast<std::int16_t>(ceiling));
    total += static_cast<std::int16_t>(clipped * weights[i]) * clipped;
  }
  return total;
}

#if defined(__wasm_simd128__)

constexpr std::ptrdiff_t kWidth = 8;
constexpr int kVectors = kNeuronBlock / kWidth;

void updateBySimd128(std::int16_t* sums, const std::int16_t* before, Rows added, Rows removed,
                     int neurons) {
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    IntArray<v128_t, kVectors> block;
    for (int i = 0; i < kVectors; ++i) block[i] = wasm_v128_load(before + first + i * kWidth);
    for (const std::int8_t* row : added) {
      for (int i = 0; i < kVectors; ++i) {
        block[i] = wasm_i16x8_add(block[i], wasm_i16x8_load8x8(row + first + i * kWidth));
      }
    }
    for (const std::int8_t* row : removed) {
      for (int i = 0; i < kVectors; ++i) {
        block[i] = wasm_i16x8_sub(block[i], wasm_i16x8_load8x8(row + first + i * kWidth));
      }
    }
    for (int i = 0; i < kVectors; ++i) wasm_v128_store(sums + first + i * kWidth, block[i]);
  }
}

int weighBySimd128(const std::int16_t* sums, const std::int16_t* weights, int neurons,
                   int ceiling) {
  const v128_t bottom = wasm_i16x8_splat(0);
  const v128_t top = wasm_i16x8_splat(static_cast<std::int16_t>(ceiling));
  v128_t total = bottom;
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    for (std::ptrdiff_t i = 0; i < kNeuronBlock; i += kWidth) {
      const v128_t sum = wasm_v128_load(sums + first + i);
      const v128_t clipped = wasm_i16x8_min(wasm_i16x8_max(sum, bottom), top);
      const v128_t weighted = wasm_i16x8_mul(clipped, wasm_v128_load(weights + first + i));
      total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(weighted, clipped));
    }
  }
  return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
         wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

#elif defined(__x86_64__)

constexpr std::ptrdiff_t kWidth = 16;
constexpr int kVectors = kNeuronBlock / kWidth;

[[gnu::target("avx2")]] __m256i loadWords(const std::int16_t* from) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
}

[[gnu::target("avx2")]] __m256i loadBytes(const std::int8_t* from) {
  return _mm256_cvtepi8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)));
}

[[gnu::target("avx2")]] void updateByAvx2(std::int16_t* sums, const std::int16_t* before,
                                          Rows added, Rows removed, int neurons) {
  for (int first = 0; first < neurons; first += kNeuronBlock) {
    __m256i block[kVectors];
    for (int i = 0; i < kVectors; ++i) block[i] = loadWords(before + first + i * kWidth);
    for (const std::int8_t* row : added) {
      for (int i = 0; i < kVectors; ++i) {
        block[i] = _mm256_add_epi16(block[i], loadBytes(row + first + i * kWidth));
      }
    }
    for (const std::int8_t* row : removed) {
      for (int i = 0; i < kVectors; ++i) {
        block[i] = _mm256_sub_epi16(block[i], loadBytes(row + first + i * kWidth));
      }
    }
    for (int i = 0; i < kVectors; ++i) {
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(sums + first + i * kWidth), block[i]);
    }
  }
}

[[gnu::target("avx2")]] int weighByAvx2(const std::int16_t* sums, const std::int16_t* weights,
                                        int neurons, int ceiling) {
  const __m256i bottom = _mm256_setzero_si256();
  const __m256i top = _mm256_set1_epi16(static_cast<std::int16_t>(ceiling));
  __m256i total = bottom;
  for (std::ptrdiff_t i = 0; i < neurons; i += kWidth) {
    const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(loadWords(sums + i), bottom), top);
    const __m256i weighted = _mm256_mullo_epi16(clipped, loadWords(weights + i));
    total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, clipped));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return _mm_cvtsi128_si32(half) + _mm_cvtsi128_si32(_mm_srli_epi64(half, 32));
}

#endif

}  // namespace

Kernels plainKernels() { return {.update = updatePlainly, .screluDot = weighPlainly}; }

Kernels fastestKernels() {
#if defined(__wasm_simd128__)
  return {.update = updateBySimd128, .screluDot = weighBySimd128};
#else
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return {.update = updateByAvx2, .screluDot = weighByAvx2};
#endif
  return plainKernels();
#endif
}

}  // namespace malpan
