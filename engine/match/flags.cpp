#include "match/flags.hpp"

#include <algorithm>
#include <iostream>

#include "base/text.hpp"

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
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    if (i + 1 == arguments.size()) return arguments[i] + " needs a value.";
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& known) { return known.name == arguments[i]; });
    if (flag == flags.end()) return "There is no option " + arguments[i] + '.';
    if (TextResult<Done> read = flag->read(arguments[i + 1]); !read) return read;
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
