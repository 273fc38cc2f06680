#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>

namespace malpan {

/// Reads lines ended by LF, CRLF or CR, as UTF-8. UTF-16 with a byte-order mark, which Windows
/// writes, is converted. A line past the limit is cut just beyond it, so memory stays bounded.
class LineReader {
 public:
  LineReader(std::istream& input, std::size_t longest) : input_(input), longest_(longest) {}

  void setLongest(std::size_t longest) { longest_ = longest; }

  /// Waits for a line. Nothing at the end of the input.
  std::optional<std::string> next();

  /// A line only if the whole of it has already arrived.
  std::optional<std::string> nextIfReady();

  /// Whether the end of the input has been met.
  bool isAtEnd() const { return input_.eof(); }

 private:
  enum class Encoding : std::uint8_t { Undecided, Utf8, Utf16Little, Utf16Big };

  std::optional<char32_t> nextUnit();
  /// Adds to the line, and returns whether that ends it.
  bool take(char32_t unit);

  std::istream& input_;
  std::size_t longest_;
  std::string line_;
  Encoding encoding_ = Encoding::Undecided;
  bool afterCarriageReturn_ = false;
};

}  // namespace malpan
