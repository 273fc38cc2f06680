#include "nnue/row_coding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace malpan {
namespace {

using Table = std::vector<std::vector<std::int16_t>>;

/// In place of the number of low bits, for a row of zeros.
constexpr int kEmptyRow = 15;
constexpr int kFarthest = 256;
constexpr int kEighths = 8;

/// An earlier row, times some eighths from -7 to 8.
struct Reference {
  int back = 1;
  int eighths = 0;
};
using References = std::array<Reference, 2>;

std::span<const std::int16_t> rowBack(const Table& rows, int back, std::size_t width) {
  if (static_cast<std::size_t>(back) > rows.size()) return {};
  const std::vector<std::int16_t>& row = *(rows.end() - back);
  return std::span(row).first(std::min(row.size(), width));
}

std::vector<int> predict(const Table& rows, const References& references, std::size_t width) {
  std::vector<int> sums(width, kEighths / 2);
  for (const auto [back, eighths] : references) {
    int* sum = sums.data();
    for (const int number : rowBack(rows, back, width)) *sum++ += eighths * number;
  }
  for (int& sum : sums) sum >>= 3;
  return sums;
}

/// The one that leaves the least squares.
Reference bestReference(const Table& rows, std::span<const int> wanted) {
  Reference best;
  std::int64_t mostSaved = 0;
  for (int back = 1; back <= kFarthest; ++back) {
    std::int64_t along = 0;
    std::int64_t length = 1;
    const int* target = wanted.data();
    for (const std::int64_t number : rowBack(rows, back, wanted.size())) {
      along += number * *target++;
      length += number * number;
    }
    const std::int64_t half = along < 0 ? -length / 2 : length / 2;
    const auto eighths = std::clamp<std::int64_t>((kEighths * along + half) / length, -7, 8);
    const std::int64_t saved = eighths * (along * 2 * kEighths - eighths * length);
    if (saved <= mostSaved) continue;
    mostSaved = saved;
    best = {.back = back, .eighths = static_cast<int>(eighths)};
  }
  return best;
}

/// 0, -1, 1, -2 become 0, 1, 2, 3.
unsigned zigzag(int number) {
  return static_cast<unsigned>(number < 0 ? ~(2 * number) : 2 * number);
}

int bestLowBits(std::span<const int> numbers) {
  std::array<std::size_t, kEmptyRow> sizes{};
  for (const int number : numbers) {
    for (std::size_t bits = 0; bits < sizes.size(); ++bits) {
      sizes[bits] += (zigzag(number) >> bits) + bits;
    }
  }
  return static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
}

}  // namespace

void RowWriter::write(std::span<const std::int16_t> row) {
  if (std::ranges::all_of(row, [](int number) { return number == 0; })) {
    put(kEmptyRow, 4);
    rows_.emplace_back();
    return;
  }
  References references;
  const auto residuals = [&] {
    std::vector<int> left = predict(rows_, references, row.size());
    for (std::size_t i = 0; i < row.size(); ++i) left[i] = row[i] - left[i];
    return left;
  };
  // The first is chosen again once the second is known.
  for (const std::size_t i : {0U, 1U, 0U}) {
    references[i] = {};
    references[i] = bestReference(rows_, residuals());
  }
  const std::vector<int> left = residuals();
  const int lowBits = bestLowBits(left);
  put(static_cast<unsigned>(lowBits), 4);
  for (const auto [back, eighths] : references) {
    put(static_cast<unsigned>(back - 1), 8);
    put(static_cast<unsigned>(eighths + 7), 4);
  }
  for (const int number : left) {
    for (unsigned high = zigzag(number) >> lowBits; high > 0; --high) put(0, 1);
    put(zigzag(number) << 1 | 1, lowBits + 1);
  }
  rows_.emplace_back(row.begin(), row.end());
}

void RowWriter::put(unsigned value, int bits) {
  for (; bits > 0; --bits, --freeBits_, value >>= 1) {
    if (freeBits_ == 0) {
      bytes_ += '\0';
      freeBits_ = 8;
    }
    bytes_.back() =
        static_cast<char>(bytes_.back() | static_cast<char>((value & 1) << (8 - freeBits_)));
  }
}

std::span<const std::int16_t> RowReader::read(int width, int largest) {
  std::vector<std::int16_t> row(static_cast<std::size_t>(width));
  if (const auto lowBits = static_cast<int>(take(4)); lowBits != kEmptyRow) {
    References references;
    for (auto& [back, eighths] : references) {
      back = static_cast<int>(take(8)) + 1;
      eighths = static_cast<int>(take(4)) - 7;
    }
    const std::vector<int> predicted = predict(rows_, references, row.size());
    for (std::size_t i = 0; i < row.size() && !damaged_; ++i) {
      const int number = predicted[i] + takeNumber(lowBits);
      damaged_ |= std::abs(number) > largest;
      row[i] = static_cast<std::int16_t>(number);
    }
  }
  return rows_.emplace_back(std::move(row));
}

/// At least the next 25 bits, with zeros past the end.
std::uint32_t RowReader::peek() const {
  static_assert(std::endian::native == std::endian::little);
  std::uint32_t word = 0;
  const std::size_t first = position_ / 8;
  if (first + sizeof word <= bytes_.size()) {
    std::memcpy(&word, bytes_.data() + first, sizeof word);
  } else if (first < bytes_.size()) {
    std::memcpy(&word, bytes_.data() + first, bytes_.size() - first);
  }
  return word >> position_ % 8;
}

unsigned RowReader::take(int bits) {
  const unsigned value = peek() & ((1U << bits) - 1);
  position_ += static_cast<std::size_t>(bits);
  return value;
}

int RowReader::takeNumber(int lowBits) {
  constexpr int kAtOnce = 24;
  constexpr int kLargestCode = 1 << 18;
  int high = 0;
  for (int zeros = kAtOnce; zeros == kAtOnce && !damaged_;) {
    zeros = std::countr_zero(peek() | 1U << kAtOnce);
    position_ += static_cast<std::size_t>(zeros);
    high += zeros;
    damaged_ = high > kLargestCode >> lowBits;
  }
  const int code = high << lowBits | static_cast<int>(take(lowBits + 1) >> 1);
  return code % 2 == 0 ? code / 2 : ~(code / 2);
}

}  // namespace malpan
