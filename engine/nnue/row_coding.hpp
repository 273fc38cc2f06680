#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Rows of small whole numbers, in few bits. Each row is predicted from two earlier ones, and what
// is left is Rice-coded. docs/dev/network.md has the format.
namespace malpan {

class RowWriter {
 public:
  void write(std::span<const std::int16_t> row);
  const std::string& bytes() const { return bytes_; }

 private:
  void put(unsigned value, int bits);

  std::vector<std::vector<std::int16_t>> rows_;
  std::string bytes_;
  int freeBits_ = 0;
};

class RowReader {
 public:
  explicit RowReader(std::string_view bytes) : bytes_(bytes) {}

  /// Valid until the next call. A number past `largest` counts as damage.
  std::span<const std::int16_t> read(int width, int largest);

  /// Whether all was in order, and nothing is left.
  bool isWhole() const { return !damaged_ && (position_ + 7) / 8 == bytes_.size(); }

 private:
  std::uint32_t peek() const;
  unsigned take(int bits);
  int takeNumber(int lowBits);

  std::vector<std::vector<std::int16_t>> rows_;
  std::string_view bytes_;
  /// In bits.
  std::size_t position_ = 0;
  bool damaged_ = false;
};

}  // namespace malpan
