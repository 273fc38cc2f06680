// Formats messages as the engine does, for trying a translation and for comparing with ICU.
// Each line of input is a language, a message and any NAME=VALUE, with tabs between them. In place
// of a language, plural rules may be given. A message's line feeds are written as "\n".

#include <iostream>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "messages/wording.hpp"

int main() {
  using namespace malpan;
  for (std::string line; std::getline(std::cin, line);) {
    std::string_view rest = line;
    const Message rules{.key = "plurals", .text = takePiece(rest, '\t')};
    const Catalogue bare{.messages = {&rules, 1}};
    const Result<Language> named = readLanguage(rules.text);
    std::string message(takePiece(rest, '\t'));
    for (std::size_t at = 0; (at = message.find("\\n", at)) != std::string::npos;) {
      message.replace(at, 2, "\n");
    }
    std::vector<NamedValue> values;
    while (!rest.empty()) {
      std::string_view value = takePiece(rest, '\t');
      const std::string_view name = takePiece(value, '=');
      values.emplace_back(name, value);
    }
    const std::string text = formatMessage(named ? *named : &bare, message, values);
    std::cout << join(split(text, '\n'), "\\n") << '\n';
  }
  return 0;
}
