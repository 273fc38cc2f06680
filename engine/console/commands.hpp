#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "console/console.hpp"

namespace malpan {

using Arguments = std::span<const std::string>;

struct Command {
  /// Its first word is the command's name.
  std::string_view usage;
  std::size_t mostArguments;
  /// The phase that it needs, if any.
  Result<Done> (Game::*requirePhase)() const;
  Result<Reply> (*run)(const Console& console, Arguments arguments);

  std::string_view name() const { return usage.substr(0, usage.find(' ')); }
};

/// In the order that `help` lists them.
std::span<const Command> allCommands();

/// The text board and any clocks, then any check, claim or result.
std::string boardAndNews(const Console& console);

}  // namespace malpan
