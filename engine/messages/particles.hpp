#pragma once

#include <string_view>

namespace malpan::korean {

/// The form of `particle` (은, 이, 을, 과 or 로) that follows `word`. It depends on whether the
/// word's last syllable, as it is read aloud, ends in a consonant: 룩은 but 나이트는, e3으로 but
/// e4로.
std::string_view particleAfter(std::string_view word, std::string_view particle);

}  // namespace malpan::korean
