#include "notation/epd.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "base/text.hpp"

namespace malpan {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::string_view withoutLeading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view firstWordOf(std::string_view text) {
  return text.substr(0, text.find_first_of(" \t\r\n;"));
}

bool isOpcode(std::string_view word) {
  return !word.empty() && isLetter(word[0]) &&
         std::ranges::all_of(word, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; });
}

/// Up to a semicolon outside quotation marks.
std::string_view takeOperation(std::string_view& text) {
  std::size_t end = 0;
  for (bool quoted = false; end < text.size() && (quoted || text[end] != ';'); ++end) {
    quoted = quoted != (text[end] == '"');
  }
  const std::string_view operation = text.substr(0, end);
  text = withoutLeading(text.substr(end), " \t\r\n;");
  return operation;
}

}  // namespace

std::optional<std::string_view> Epd::operandOf(std::string_view opcode) const {
  for (std::string_view rest = operations; !rest.empty();) {
    const std::string_view operation = takeOperation(rest);
    if (firstWordOf(operation) != opcode) continue;
    const std::string_view operand = withoutLeading(operation.substr(opcode.size()), " \t\"");
    return operand.substr(0, operand.find_last_not_of(" \t\r\n\"") + 1);
  }
  return std::nullopt;
}

Epd splitEpd(std::string_view text) {
  constexpr int kFields = 4;
  // The last semicolon is often left out, but without any a stray word could pass for an opcode.
  constexpr std::string_view kUsualOpcodes = " bm am dm pv ce id c0 hmvc fmvn ";
  std::string_view rest = withoutLeading(text, kBlanks);
  for (int field = 0; !rest.empty() && rest[0] != ';'; ++field) {
    const std::string_view word = firstWordOf(rest);
    if (field >= kFields && isOpcode(word) &&
        (rest.find(';') != std::string_view::npos ||
         kUsualOpcodes.find(' ' + std::string(word) + ' ') != std::string_view::npos)) {
      break;
    }
    rest = withoutLeading(rest.substr(word.size()), kBlanks);
  }
  const Epd epd{.position = text.substr(0, text.size() - rest.size()),
                .operations = withoutLeading(rest, " \t\r\n;")};
  // A second position must not be passed over.
  const std::size_t lineEnd = rest.find_first_of("\r\n");
  const bool goesOn = lineEnd != std::string_view::npos &&
                      firstWordOf(withoutLeading(rest.substr(lineEnd), kBlanks)).find('/') !=
                          std::string_view::npos;
  return goesOn ? Epd{.position = text} : epd;
}

}  // namespace malpan
