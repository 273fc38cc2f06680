#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

namespace malpan {

/// Reads lines ended by LF, CRLF or CR, as UTF-8. UTF-16 with a byte-order mark, which Windows
/// writes, is converted. A line past the limit is cut just beyond it, so memory stays bounded.
class LineReader {
 public:
  explicit LineReader(std::istream& input) : input_(input) {}

  std::optional<std::string> next();

 private:
  enum class Encoding : std::uint8_t { Undecided, Utf8, Utf16Little, Utf16Big };

  std::optional<char32_t> nextUnit();

  std::istream& input_;
  Encoding encoding_ = Encoding::Undecided;
  bool afterCarriageReturn_ = false;
};

}  // namespace malpan
