#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/catalogue.hpp"
#include "rules/error.hpp"

// The languages that are built in. The page's wasm calls none of this, and so carries none of them.
namespace malpan {

/// Those of locales/languages.json. cmake/catalogues.cmake writes the definition.
std::span<const Catalogue> builtInLanguages();

std::vector<std::string> languageTags();

/// Takes a tag alone or with a region: "ko", "ko-KR", "en_GB.UTF-8".
Result<Language> readLanguage(std::string_view tag);

Language english();

}  // namespace malpan
