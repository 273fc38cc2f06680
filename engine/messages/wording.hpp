#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "messages/phrase.hpp"
#include "rules/error.hpp"

namespace malpan {

enum class Language : std::uint8_t { English, Korean };

/// Takes "en" and "ko", alone or with a region: "ko-KR", "en_GB.UTF-8".
Result<Language> readLanguage(std::string_view tag);

std::string say(Language language, Phrase phrase, const Facts& facts = {});

/// Always one line.
std::string say(Language language, const Error& error);

}  // namespace malpan
