#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace malpan {

inline constexpr std::size_t kChecksumBytes = 4;

/// FNV-1a, which notices any change to a single byte.
inline std::uint32_t hashOf(std::string_view bytes) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  return hash;
}

/// The hash, least byte first.
inline std::string checksumOf(std::string_view bytes) {
  const std::uint32_t hash = hashOf(bytes);
  std::string text;
  for (int shift = 0; shift < 32; shift += 8) text += static_cast<char>(hash >> shift);
  return text;
}

}  // namespace malpan
