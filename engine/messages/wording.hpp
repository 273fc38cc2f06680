#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "messages/format.hpp"
#include "messages/languages.hpp"
#include "rules/error.hpp"
#include "rules/position.hpp"

namespace malpan {

/// A user's text, with nothing in it that could break a line or drive a terminal.
std::string printable(std::u32string_view letters);

/// The message with that key, or the key if there is none. Write a key whole, or its group and dot
/// and then an id: a test finds them so in the source.
std::string say(Language language, std::string_view key, std::span<const NamedValue> values = {});
std::string say(Language language, std::string_view key, std::initializer_list<NamedValue> values);

/// The message of an id, in a group such as "rules.".
std::string sayOf(Language language, std::string_view group, std::string_view id);

/// With the arguments "side" and "opponent".
std::string sayOfSide(Language language, std::string_view key, Side side);

/// SAN, in the piece letters of `language`.
std::string showMove(Language language, const Position& position, Move move);

/// Always one line.
std::string say(Language language, const Error& error);

/// The same, marked as a warning.
std::string sayAsWarning(Language language, const Error& warning);

}  // namespace malpan
