#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "notation/piece_letters.hpp"

namespace malpan {

struct Message {
  std::string_view key;
  /// In ICU MessageFormat.
  std::string_view text;
};

/// What locales/TAG/engine*.json hold.
struct Catalogue {
  std::string_view tag{};
  /// In the order of their keys.
  std::span<const Message> messages{};
  /// A setting of the page's, which no file holds.
  PieceLetters pieceLetters{};

  std::optional<std::string_view> find(std::string_view key) const {
    const auto found = std::ranges::lower_bound(messages, key, {}, &Message::key);
    return found != messages.end() && found->key == key ? std::optional(found->text) : std::nullopt;
  }
};

/// Never null.
using Language = const Catalogue*;

}  // namespace malpan
