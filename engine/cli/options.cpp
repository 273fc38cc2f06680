#include "cli/options.hpp"

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "notation/causes.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

template <class Value, class Target>
std::optional<Error> assign(const Result<Value>& value, Target& target) {
  if (!value) return value.error();
  target = *value;
  return std::nullopt;
}

std::optional<Error> applyValue(const std::string& name, const std::string& value,
                                Options& options) {
  if (value.empty()) {
    const char* const wanted = name == "--rules" ? " RULES" : " NAME";
    return Error{cause::kWrongArguments,
                 {.text = name + (name == "--lang" ? ' ' + join(languageTags(), "|") : wanted)}};
  }
  if (name == "--encoding" || name == "--player") {
    (name == "--player" ? options.player : options.encoding) = value;
    return std::nullopt;
  }
  return name == "--lang" ? assign(readLanguage(value), options.language)
                          : assign(readRuleSet(value), options.rules);
}

std::optional<Error> applyArgument(const Argument& argument, Options& options) {
  const auto& [kind, text, value] = argument;
  if (kind == Argument::Kind::UnknownOption) {
    return Error{cause::kUnknownOption,
                 {.input = text,
                  .choices = {"--rules", "--lang", "--encoding", "--player", "--json", "--help",
                              "--version"}}};
  }
  if (kind == Argument::Kind::Word) {
    options.words.push_back(text);
  } else if (text == "--help") {
    options.help = true;
  } else if (text == "--json") {
    options.json = true;
  } else if (text == "--version") {
    options.version = true;
  } else {
    return applyValue(text, value, options);
  }
  return std::nullopt;
}

}  // namespace

Options readOptions(std::span<const std::string> arguments) {
  Options options;
  for (const Argument& argument :
       splitArguments(arguments, {{"rules", required_argument, nullptr, 0},
                                  {"lang", required_argument, nullptr, 0},
                                  {"encoding", required_argument, nullptr, 0},
                                  {"player", required_argument, nullptr, 0},
                                  {"json", no_argument, nullptr, 0},
                                  {"help", no_argument, nullptr, 0},
                                  {"version", no_argument, nullptr, 0}})) {
    const std::optional<Error> error = applyArgument(argument, options);
    if (!options.error) options.error = error;
  }
  const bool isReport = !options.words.empty() && options.words[0] == "report";
  if (!options.error && !isReport && (options.json || !options.player.empty())) {
    options.error = {cause::kWrongArguments,
                     {.text = "malpan report FILE [--player NAME] [--json]"}};
  }
  return options;
}

}  // namespace malpan
