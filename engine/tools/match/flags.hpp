#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/expected.hpp"

// The command lines of the tools, where every option has a value.
namespace malpan {

struct Flag {
  std::string name;
  std::function<TextResult<Done>(const std::string& value)> read;
};

Flag countFlag(const std::string& name, int& setting, int least, int most);
Flag textFlag(const std::string& name, std::string& setting);

TextResult<Done> readFlags(std::span<const std::string> arguments, const std::vector<Flag>& flags);

/// A tool's `main`. It prints the usage if that is asked for, and exits with 2 after an error.
int runTool(int argc, char** argv, const char* usage,
            const std::function<TextResult<Done>(std::span<const std::string>)>& work);

}  // namespace malpan
