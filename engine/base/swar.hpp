#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

// SIMD within a register: eight bytes of text at a time, with no branch to mispredict. A test's
// answer is the top bit of each byte.
namespace malpan::swar {

using Word = std::uint64_t;

inline constexpr Word kOnes = 0x0101010101010101;
inline constexpr Word kTops = 0x80 * kOnes;

/// The first byte is the lowest.
inline Word load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// `limit` is at most 128.
constexpr Word below(Word word, unsigned limit) {
  return ~(((word | kTops) - limit * kOnes) | word) & kTops;
}

constexpr Word equal(Word word, unsigned char byte) { return below(word ^ (byte * kOnes), 1); }

/// Eight if the test holds for none.
constexpr int bytesBefore(Word answer) { return std::countr_zero(answer) / 8; }

}  // namespace malpan::swar
