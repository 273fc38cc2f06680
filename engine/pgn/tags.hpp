#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace malpan {

/// The well-known ones do not count, since the writer adds them.
inline constexpr int kMaxTags = 1000;

struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

/// A game's tags, each name once, in the order that they came.
class Tags {
 public:
  /// Letters, digits and "_" only; and the usual capitals, if the name is one that we act on.
  static std::string tidyName(std::string_view name);
  static bool isWellKnown(std::string_view name);

  const std::string* find(std::string_view name) const;
  std::string_view valueOr(std::string_view name, std::string_view otherwise = "") const;

  /// The name must be tidy. A value is one line, so control characters become spaces.
  void set(std::string_view name, std::string value) { set({std::string(name), std::move(value)}); }
  void set(Tag&& tag);
  void erase(std::string_view name);

  /// Whether setting it would keep to `kMaxTags`.
  bool hasRoomFor(std::string_view name) const;

  const std::vector<Tag>& all() const { return tags_; }

 private:
  std::vector<Tag> tags_;
};

}  // namespace malpan
