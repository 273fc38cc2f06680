#include "pgn/tags.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace malpan {
namespace {

constexpr std::array<std::string_view, 10> kWellKnownTags{
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "Variant"};

/// Whatever the capitals of `name`. Empty if there is none.
[[gnu::noinline]] std::string_view wellKnownTag(std::string_view name) {
  const auto same = [](char a, char b) { return toUpper(a) == toUpper(b); };
#pragma GCC unroll 1
  for (const std::string_view known : kWellKnownTags) {
    if (std::ranges::equal(known, name, same)) return known;
  }
  return {};
}

}  // namespace

std::string Tags::tidyName(std::string_view name) {
  const std::string_view known = wellKnownTag(name);
  std::string tidy(known.empty() ? name : known);
  for (char& c : tidy) c = isLetter(c) || isDigit(c) ? c : '_';
  return tidy;
}

bool Tags::isWellKnown(std::string_view name) { return !wellKnownTag(name).empty(); }

const std::string* Tags::find(std::string_view name) const {
  for (const Tag& tag : tags_) {
    if (tag.name == name) return &tag.value;
  }
  return nullptr;
}

std::string_view Tags::valueOr(std::string_view name, std::string_view otherwise) const {
  const std::string* value = find(name);
  return value != nullptr ? *value : otherwise;
}

void Tags::set(Tag&& tag) {
  for (char& c : tag.value) c = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  for (Tag& each : tags_) {
    if (each.name != tag.name) continue;
    each.value = std::move(tag.value);
    return;
  }
  constexpr std::size_t kUsualTags = 20;
  if (tags_.empty()) tags_.reserve(kUsualTags);
  tags_.push_back(std::move(tag));
}

void Tags::erase(std::string_view name) {
  std::erase_if(tags_, [name](const Tag& tag) { return tag.name == name; });
}

bool Tags::hasRoomFor(std::string_view name) const {
  const auto isExtra = [](const Tag& tag) { return !isWellKnown(tag.name); };
  return isWellKnown(name) || find(name) != nullptr ||
         std::ranges::count_if(tags_, isExtra) < kMaxTags;
}

}  // namespace malpan
