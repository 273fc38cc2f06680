#include "base/swar.hpp"

#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Eight bytes are tested at once, each by itself", "[base]") {
  for (int value = 0; value < 256; ++value) {
    const char c = static_cast<char>(value);
    const std::string bytes{'\xff', 'z', c, '\0', c, '\x80', '!', ' '};
    const swar::Word word = swar::load(bytes.data());
    const swar::Word both = 0x0000'0080'0080'0000;
    CHECK(swar::below(word, '!') == (0x8000'0000'8000'0000 | (value < '!' ? both : 0)));
    CHECK(swar::equal(word, '"') == (c == '"' ? both : 0));
    CHECK(swar::bytesBefore(swar::equal(word, '"')) == (c == '"' ? 2 : 8));
  }
}

}  // namespace
}  // namespace malpan
