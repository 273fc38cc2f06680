#include "base/text.hpp"

#include "base/utf8.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("A count is digits alone, within its limit", "[base]") {
  CHECK(parseCount("0", 959) == 0);
  CHECK(parseCount("0959", 959) == 959);
  for (const char* text : {"", "960", "-1", "+1", "1.5", "1e2", " 1", "99999999999999999999999"}) {
    CAPTURE(text);
    CHECK_FALSE(parseCount(text, 959).has_value());
  }
}

TEST_CASE("Splitting keeps empty parts, and words do not", "[base]") {
  CHECK(join(split("a//b/", '/'), "|") == "a||b|");
  CHECK(join(splitWords("  a   b "), "|") == "a|b");
}

TEST_CASE("UTF-8 of every length survives decoding and encoding", "[base]") {
  const std::string text = "a½말😀";
  CHECK((decodeUtf8(text) == U"a½말😀"));
  std::string again;
  for (const char32_t c : decodeUtf8(text)) appendUtf8(again, c);
  CHECK(again == text);
}

TEST_CASE("Broken UTF-8 becomes replacement characters and hides nothing after it", "[base]") {
  CHECK((decodeUtf8("\xff!") == U"\ufffd!"));
  CHECK((decodeUtf8("\xeb\xa7") == U"\ufffd\ufffd"));
  CHECK((decodeUtf8("\xc0\x8a") == U"\ufffd\ufffd"));
  CHECK((decodeUtf8("\xed\xa0\x80") == U"\ufffd\ufffd\ufffd"));
}

}  // namespace
}  // namespace malpan
