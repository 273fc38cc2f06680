#include "base/json.hpp"

#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("JSON has its commas, and escapes what it must", "[base]") {
  JsonWriter json;
  json.open('{').key("a").open('[').close(']').key("b\"").open('[').number(-1).text("\\\n한");
  CHECK(json.close(']').close('}').written() == R"({"a":[],"b\"":[-1,"\\\u000a한"]})");
}

TEST_CASE("JSON makes room for a text that is all escapes", "[base]") {
  for (const std::size_t size : {1U, 1024U, 1025U, 5000U}) {
    CHECK(JsonWriter().text(std::string(size, '\1')).written().size() == 6 * size + 2);
  }
}

}  // namespace
}  // namespace malpan
