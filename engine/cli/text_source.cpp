#include "cli/text_source.hpp"

namespace malpan {

std::string readPiece(std::istream& input) {
  std::string bytes(65'536, '\0');
  input.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(input.gcount()));
  return bytes;
}

Result<TextSource> takeAsUtf8(std::istream& input, const std::string& /*label*/) {
  return TextSource([&input] { return TextPiece{.text = readPiece(input), .isLast = !input}; });
}

}  // namespace malpan
