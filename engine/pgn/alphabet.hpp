#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace malpan {

/// A language's letters for the pieces. Italian has Spanish's, and the Nordic languages German's.
enum class Alphabet : std::uint8_t { English, German, French, Spanish, Dutch, Russian };

inline constexpr std::array kForeignAlphabets{Alphabet::German, Alphabet::French, Alphabet::Spanish,
                                              Alphabet::Dutch, Alphabet::Russian};

/// A move with English letters for those of `alphabet`. Nothing if it has a capital of another.
std::optional<std::string> translateMove(std::string_view move, Alphabet alphabet);

}  // namespace malpan
