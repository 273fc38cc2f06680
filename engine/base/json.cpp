#include "base/json.hpp"

namespace malpan {

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  followsValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  json_.push_back(bracket);
  followsValue_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  json_.push_back(':');
  followsValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  constexpr std::string_view kHex = "0123456789abcdef";
  literal("\"");
  std::size_t plain = 0;
  while (plain < value.size() && static_cast<unsigned char>(value[plain]) >= ' ' &&
         value[plain] != '"' && value[plain] != '\\') {
    ++plain;
  }
  json_.insert(json_.end(), value.begin(), value.begin() + plain);
  for (const char c : value.substr(plain)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ') {
      for (const char part : {'\\', 'u', '0', '0', kHex[byte >> 4]}) json_.push_back(part);
    } else if (c == '"' || c == '\\') {
      json_.push_back('\\');
    }
    json_.push_back(byte < ' ' ? kHex[byte & 15] : c);
  }
  json_.push_back('"');
  return *this;
}

JsonWriter& JsonWriter::literal(std::string_view value) {
  if (followsValue_) json_.push_back(',');
  for (const char c : value) json_.push_back(c);
  followsValue_ = true;
  return *this;
}

}  // namespace malpan
