#include "tools/match/flags.hpp"

#include <algorithm>
#include <iostream>

#include "base/text.hpp"
#include "cli/arguments.hpp"

namespace malpan {

Flag countFlag(const std::string& name, int& setting, int least, int most) {
  return {name, [name, &setting, least, most](const std::string& value) -> TextResult<Done> {
            setting = parseCount(value, most).value_or(-1);
            if (setting >= least) return Done{};
            return name + " takes a whole number from " + std::to_string(least) + " to " +
                   std::to_string(most) + '.';
          }};
}

Flag textFlag(const std::string& name, std::string& setting) {
  return {name, [&setting](const std::string& value) -> TextResult<Done> {
            setting = value;
            return Done{};
          }};
}

TextResult<Done> readFlags(std::span<const std::string> arguments, const std::vector<Flag>& flags) {
  std::vector<option> options;
  options.reserve(flags.size());
  for (const Flag& flag : flags) {
    // Each has a value of its own, or `getopt_long` would not see that an abbreviation fits two.
    options.push_back({flag.name.c_str() + 2, required_argument, nullptr,
                       256 + static_cast<int>(options.size())});
  }
  for (const auto& [kind, text, value] : splitArguments(arguments, options)) {
    if (kind == Argument::Kind::MissingValue) return text + " needs a value.";
    const auto flag = std::ranges::find(flags, text, &Flag::name);
    if (flag == flags.end()) return "There is no option " + text + '.';
    if (TextResult<Done> read = flag->read(value); !read) return read;
  }
  return Done{};
}

int runTool(int argc, char** argv, const char* usage,
            const std::function<TextResult<Done>(std::span<const std::string>)>& work) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty() || arguments[0] == "--help") {
    std::cout << usage << '\n';
    return 0;
  }
  const TextResult<Done> done = work(arguments);
  if (done) return 0;
  std::cerr << "[ERROR] " << done.error() << '\n';
  return 2;
}

}  // namespace malpan
