#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "messages/wording.hpp"

namespace malpan {

/// Only a terminal has `quit`.
enum class Host : std::uint8_t { Terminal, Embedded };

struct Reply {
  /// What was done. These ids are public: docs/dev/api.md lists them.
  std::string_view event{};
  /// What the console prints: lines with no newline after the last.
  std::string text{};
  /// What was done, in words alone, for a host that draws its own board.
  std::string message{};
  bool quits = false;
};

/// The command language, shared by the terminal and the page's command box.
struct Console {
  Game& game;
  Language language = english();
  Host host = Host::Embedded;
  /// The lines come from the computer's opponent, who may not move for it.
  bool asPlayer = false;

  Result<Reply> run(std::string_view line) const;

  /// Hands the game the result of its pending search, and tells what came of it.
  Result<Reply> answer(Move best, Centipawns value) const;

  /// The rules in force and the commands.
  std::string help() const;
};

}  // namespace malpan
