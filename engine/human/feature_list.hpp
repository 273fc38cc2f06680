#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "board/piece.hpp"

namespace malpan {

/// One of `count` possibilities.
struct Category {
  int value;
  int count;

  constexpr Category(int index, int of) : value(index), count(of) {}
  constexpr Category(bool holds) : value(holds ? 1 : 0), count(2) {}
  constexpr Category(PieceKind kind) : value(static_cast<int>(kind)), count(6) {}

  /// Each pair is a possibility of its own.
  friend constexpr Category operator*(Category a, Category b) {
    return {a.value * b.count + b.value, a.count * b.count};
  }
};

/// The number, held within its bounds.
constexpr Category clipped(int number, int least, int most) {
  return {std::clamp(number, least, most) - least, most - least + 1};
}

/// How many of the thresholds the number reaches.
[[gnu::always_inline]] constexpr Category binned(int number,
                                                 std::initializer_list<int> thresholds) {
  int reached = 0;
  for (const int threshold : thresholds) reached += number >= threshold ? 1 : 0;
  return {reached, static_cast<int>(thresholds.size()) + 1};
}

/// The rows of weights that apply. Each call takes the next block of rows, so features are numbered
/// by the order of the calls, and no call may depend on the position.
class FeatureList {
 public:
  void clear() { size_ = rows_ = 0; }

  void add(Category category) { addIf(true, category); }

  void addIf(bool applies, Category category) {
    if (applies) push(category);
    rows_ += category.count;
  }

  /// One block of `count` rows, of which each square picks one.
  template <class Squares, class Describe>
  void addEach(Squares squares, int count, const Describe& describe) {
    for (const auto square : squares) push(describe(square));
    rows_ += count;
  }

  std::span<const std::uint16_t> active() const {
    return {features_.data(), static_cast<std::size_t>(size_)};
  }
  int rows() const { return rows_; }

 private:
  /// Only a board that no game reaches has more. The rest are then left out.
  static constexpr int kCapacity = 126;

  void push(Category category) {
    if (size_ == kCapacity) return;
    features_[static_cast<std::size_t>(size_++)] =
        static_cast<std::uint16_t>(rows_ + category.value);
  }

  std::array<std::uint16_t, kCapacity> features_;
  int size_ = 0;
  int rows_ = 0;
};

}  // namespace malpan
