#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// A binary arithmetic coder. Both directions have the same `code`, which is given a bit and returns
// the one that counts, so one function can describe a format for writing and for reading.
namespace malpan {

/// The chance of a set bit, learnt from those seen so far.
class BitModel {
 public:
  /// The last number of the range that stands for a set bit.
  std::uint32_t split(std::uint32_t low, std::uint32_t high) const {
    return low + static_cast<std::uint32_t>((std::uint64_t{high - low} * chance_) >> 16);
  }

  void learn(bool bit) {
    constexpr int kMemory = 120;
    constexpr int kMargin = 32;
    if (seen_ < kMemory) ++seen_;
    const int target = bit ? 0xffff - kMargin : kMargin;
    chance_ = static_cast<std::uint16_t>(chance_ + (target - chance_) / (seen_ + 1));
  }

  /// Until it has seen a bit, it expects what the other does.
  void startFrom(const BitModel& other) {
    if (seen_ > 0) return;
    chance_ = other.chance_;
    seen_ = 3;
  }

 private:
  std::uint16_t chance_ = 0x8000;
  std::uint8_t seen_ = 0;
};

class RangeEncoder {
 public:
  bool code(BitModel& model, bool bit) {
    const std::uint32_t split = model.split(low_, high_);
    (bit ? high_ : low_) = bit ? split : split + 1;
    model.learn(bit);
    for (; (low_ ^ high_) >> 24 == 0; low_ <<= 8, high_ = high_ << 8 | 0xff) {
      bytes_ += static_cast<char>(low_ >> 24);
    }
    return bit;
  }

  std::string finish() const {
    std::string bytes = bytes_;
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(low_ >> shift);
    return bytes;
  }

 private:
  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xffffffff;
  std::string bytes_;
};

class RangeDecoder {
 public:
  explicit RangeDecoder(std::string_view bytes) : bytes_(bytes) {
    for (int count = 0; count < 4; ++count) takeByte();
  }

  bool code(BitModel& model, bool /*unknown*/) {
    const std::uint32_t split = model.split(low_, high_);
    const bool bit = value_ <= split;
    (bit ? high_ : low_) = bit ? split : split + 1;
    model.learn(bit);
    for (; (low_ ^ high_) >> 24 == 0; low_ <<= 8, high_ = high_ << 8 | 0xff) takeByte();
    return bit;
  }

 private:
  void takeByte() {
    value_ <<= 8;
    if (bytes_.empty()) return;
    value_ |= static_cast<std::uint8_t>(bytes_[0]);
    bytes_.remove_prefix(1);
  }

  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xffffffff;
  std::uint32_t value_ = 0;
  std::string_view bytes_;
};

}  // namespace malpan
