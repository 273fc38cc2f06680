#include <array>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

/// Its first line is a language's plural rules, and the rest a message. It is accepted if it uses
/// only the arguments that it is given.
bool checkCatalogue(std::string_view input) {
  std::string_view message = input;
  const std::array messages{Message{"plurals", takePiece(message, '\n')},
                            Message{"term.rook", "룩"}};
  const Catalogue catalogue{"xx", messages};
  const std::array values{NamedValue("piece", "rook"), NamedValue("move", "e8=Q"),
                          NamedValue("count", static_cast<int>(input.size())),
                          NamedValue("share", "2.5")};
  const std::string text = formatMessage(&catalogue, message, values);
  if (isUtf8(input)) expectUtf8(text);
  if (message.find_first_of("{}'") == std::string_view::npos) {
    expect(text == message, "plain text is left as it is", text);
  }
  return text.find('{') == std::string::npos;
}

}  // namespace

Target catalogueTarget() {
  return {.name = "catalogue",
          .check = checkCatalogue,
          .seeds = {"one: i = 1 and v = 0\n{count, plural, =0 {None} one {# move} other {# moves}}",
                    "few: n % 10 = 2..4,9 or f != 0\n{share, plural, few {{move}} other {'#' ''}}",
                    "\n{piece, select, rook {{piece, term, 이}} other {x}} {move, particle, 로}"}};
}

}  // namespace malpan::fuzz
