#include "messages/languages.hpp"

#include "base/text.hpp"
#include "messages/causes.hpp"

namespace malpan {

std::vector<std::string> languageTags() {
  std::vector<std::string> tags;
  for (const Catalogue& catalogue : builtInLanguages()) tags.emplace_back(catalogue.tag);
  return tags;
}

Result<Language> readLanguage(std::string_view tag) {
  const std::string language = toLower(tag.substr(0, tag.find_first_of("-_.")));
  for (const Catalogue& catalogue : builtInLanguages()) {
    if (catalogue.tag == language) return &catalogue;
  }
  return Error{cause::kUnknownLanguage, {.input = std::string(tag), .choices = languageTags()}};
}

Language english() { return *readLanguage("en"); }

}  // namespace malpan
