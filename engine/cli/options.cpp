#include "cli/options.hpp"

#include <cstddef>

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
    return Error{Cause::WrongArguments, {.text = name + (name == "--lang" ? " en|ko" : " RULES")}};
  }
  return name == "--lang" ? assign(readLanguage(value), options.language)
                          : assign(readRuleSet(value), options.rules);
}

}  // namespace

Options readOptions(std::span<const std::string> arguments) {
  Options options;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    const std::size_t equals = argument.find('=');
    const std::string name = argument.substr(0, equals);
    std::optional<Error> error;
    if (name == "--rules" || name == "--lang") {
      std::string value;
      if (equals != std::string::npos) {
        value = argument.substr(equals + 1);
      } else if (i + 1 < arguments.size()) {
        value = arguments[++i];
      }
      error = applyValue(name, value, options);
    } else if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (argument == "--version") {
      options.version = true;
    } else if (argument.starts_with("--")) {
      error = Error{Cause::UnknownOption,
                    {.input = argument, .choices = {"--rules", "--lang", "--help", "--version"}}};
    } else {
      options.words.push_back(argument);
    }
    if (!options.error) options.error = error;
  }
  return options;
}

}  // namespace malpan
