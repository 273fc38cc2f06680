#pragma once

#include <array>
#include <cstring>

// Rows of numbers, sixteen at a time. Sums are made lane by lane, so they round alike anywhere.
namespace malpan {

template <int Width>
struct Row {
  using Lanes [[gnu::vector_size(64), gnu::aligned(4), gnu::may_alias]] = float;
  static constexpr int kParts = Width / 16;

  // NOLINTNEXTLINE(readability-non-const-parameter): the row is written through
  static Row& at(float* first) { return *reinterpret_cast<Row*>(first); }
  static const Row& at(const float* first) { return *reinterpret_cast<const Row*>(first); }

  float operator[](int i) const { return parts[i / 16][i % 16]; }

  void operator+=(const Row& other) {
    for (int i = 0; i < kParts; ++i) parts[i] += other.parts[i];
  }

  void addScaled(const Row& other, float scale) {
    for (int i = 0; i < kParts; ++i) parts[i] += other.parts[i] * scale;
  }

  float dot(const Row& other) const {
    Lanes sums = parts[0] * other.parts[0];
    for (int i = 1; i < kParts; ++i) sums += parts[i] * other.parts[i];
    sums +=
        __builtin_shufflevector(sums, sums, 8, 9, 10, 11, 12, 13, 14, 15, 0, 0, 0, 0, 0, 0, 0, 0);
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }

  void clip(float ceiling) {
    for (Lanes& lanes : parts) {
      lanes = lanes > 0 ? lanes : 0;
      lanes = lanes < ceiling ? lanes : ceiling;
    }
  }

  /// A gradient does not pass a neuron that was clipped to zero.
  void keepWhereActive(const Row& neurons) {
    for (int i = 0; i < kParts; ++i) parts[i] = neurons.parts[i] > 0 ? parts[i] : 0;
  }

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template argument would lose the attributes
  Lanes parts[static_cast<std::size_t>(kParts)];
};

}  // namespace malpan
