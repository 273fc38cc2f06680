#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

// Numbers side by side. Sums are made lane by lane, so they round alike on any processor.
namespace malpan {

inline constexpr int kLanes = 8;
using Floats [[gnu::vector_size(32)]] = float;
using Ints [[gnu::vector_size(32)]] = std::int32_t;
/// Twice as many lanes.
using Shorts [[gnu::vector_size(32)]] = std::int16_t;

template <class Vector, class Number>
Vector loadLanes(const Number* from) {
  Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline Floats loadFloats(const float* from) { return loadLanes<Floats>(from); }

template <class Vector, class Number>
void storeLanes(Number* to, Vector lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline void addLanes(float* to, Floats lanes) { storeLanes(to, loadFloats(to) + lanes); }

inline Floats clampLanes(Floats lanes, float least, float most) {
  lanes = lanes > least ? lanes : least;
  return lanes < most ? lanes : most;
}

inline Floats squareRoots(Floats lanes) {
  Floats roots;
  for (int i = 0; i < kLanes; ++i) roots[i] = std::sqrt(lanes[i]);
  return roots;
}

/// Rounds two vectors into one, in alternate lanes. That order needs no shuffle either way.
inline Shorts packLanes(Floats even, Floats odd) {
  // Adding this leaves a small number, rounded, in the low bits.
  constexpr float kShifter = 3 << 22;
  const auto low = reinterpret_cast<Ints>(even + kShifter) & 0xffff;
  return reinterpret_cast<Shorts>(low | reinterpret_cast<Ints>(odd + kShifter) << 16);
}

inline Ints evenLanes(Shorts lanes) { return reinterpret_cast<Ints>(lanes) << 16 >> 16; }
inline Ints oddLanes(Shorts lanes) { return reinterpret_cast<Ints>(lanes) >> 16; }
inline Floats toFloats(Ints lanes) { return __builtin_convertvector(lanes, Floats); }

}  // namespace malpan
