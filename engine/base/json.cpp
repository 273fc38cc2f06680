#include "base/json.hpp"

#include <algorithm>

namespace malpan {
namespace {

constexpr std::size_t kSpare = 1024;

constexpr bool isControl(char c) { return static_cast<unsigned char>(c) < ' '; }

}  // namespace

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  followsValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  followsValue_ = false;
  return literal({&bracket, 1});
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name).followsValue_ = false;
  return open(':');
}

JsonWriter& JsonWriter::text(std::string_view value) {
  constexpr std::string_view kHex = "0123456789abcdef";
  constexpr std::size_t kLongestEscape = 6;
  // A short text is not worth looking through twice.
  std::size_t escapes = value.size();
  if (escapes > kSpare) {
    escapes = static_cast<std::size_t>(
        std::ranges::count_if(value, [](char c) { return isControl(c) || c == '"' || c == '\\'; }));
  }
  char* next = beginValue(value.size() + kLongestEscape * escapes + 2);
  *next++ = '"';
  for (const char c : value) {
    if (isControl(c)) {
      const auto byte = static_cast<unsigned char>(c);
      for (const char part : {'\\', 'u', '0', '0', kHex[byte >> 4], kHex[byte & 15]})
        *next++ = part;
      continue;
    }
    if (c == '"' || c == '\\') *next++ = '\\';
    *next++ = c;
  }
  *next++ = '"';
  return endValue(next);
}

JsonWriter& JsonWriter::literal(std::string_view value) {
  char* next = beginValue(value.size());
  for (const char c : value) *next++ = c;
  return endValue(next);
}

[[gnu::noinline]] char* JsonWriter::beginValue(std::size_t bytes) {
  if (json_.size() <= size_ + bytes) json_.resize(size_ + bytes + kSpare);
  json_[size_] = ',';
  return &json_[size_ + std::size_t{followsValue_}];
}

JsonWriter& JsonWriter::endValue(const char* end) {
  size_ = static_cast<std::size_t>(end - json_.data());
  followsValue_ = true;
  return *this;
}

}  // namespace malpan
