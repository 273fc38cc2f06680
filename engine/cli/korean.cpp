#include "cli/korean.hpp"

#include <iconv.h>

#include <cstdint>

#include "base/utf8.hpp"

namespace malpan {

std::string decodeCp949(std::string_view bytes) {
  std::string input(bytes);
  iconv_t converter = iconv_open("UTF-8", "CP949");
  const bool opened = reinterpret_cast<std::intptr_t>(converter) != -1;
  std::string output(input.size() * 2, '\0');
  char* from = input.data();
  char* to = output.data();
  std::size_t left = input.size();
  std::size_t room = output.size();
  if (opened) {
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
  }
  output.resize(output.size() - room);
  for (const char c : bytes.substr(bytes.size() - left)) {
    const auto byte = static_cast<unsigned char>(c);
    appendUtf8(output, byte < 0x80 ? byte : U'\ufffd');
  }
  return output;
}

}  // namespace malpan
