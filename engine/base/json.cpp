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
  std::size_t copied = 0;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const auto byte = static_cast<unsigned char>(value[at]);
    if (byte >= ' ' && byte != '"' && byte != '\\') continue;
    json_.append(value.substr(copied, at - copied)) += '\\';
    if (byte < ' ') json_.append("u00") += {kHex[byte >> 4], kHex[byte & 15]};
    copied = byte < ' ' ? at + 1 : at;
  }
  json_.append(value.substr(copied)) += '"';
  return *this;
}

JsonWriter& JsonWriter::literal(std::string_view value) {
  if (followsValue_) json_ += ',';
  json_ += value;
  followsValue_ = true;
  return *this;
}

}  // namespace malpan
