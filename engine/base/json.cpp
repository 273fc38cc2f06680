#include "base/json.hpp"

namespace malpan {

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  followsValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  json_ += bracket;
  followsValue_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  json_ += ':';
  followsValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  constexpr std::string_view kHex = "0123456789abcdef";
  literal("\"");
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ') {
      json_.append("\\u00") += {kHex[byte >> 4], kHex[byte & 15]};
      continue;
    }
    if (c == '"' || c == '\\') json_ += '\\';
    json_ += c;
  }
  json_ += '"';
  return *this;
}

JsonWriter& JsonWriter::literal(std::string_view value) {
  if (followsValue_) json_ += ',';
  json_ += value;
  followsValue_ = true;
  return *this;
}

}  // namespace malpan
