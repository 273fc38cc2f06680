#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "tools/match/statistics.hpp"
#include "tools/match/uci_engine.hpp"

namespace malpan {

inline constexpr std::string_view kMatchUsage =
    R"(Usage: match --engine COMMAND [--name NAME] [--option NAME=VALUE]...
             --engine COMMAND [--name NAME] [--option NAME=VALUE]... LIMIT [SETTING]...
COMMAND starts a UCI engine; `random` plays random moves. LIMIT is one of:
  --movetime MS      time for each move
  --clock MS[+MS]    time for the game, and the increment
  --nodes N          nodes for each move
  --depth N          depth for each move
Settings:
  --games N          at most this many, in pairs with colours swapped (100)
  --sprt ELO0,ELO1   stop once the first engine's lead is shown to be the one or the other
  --openings FILE    FEN or EPD lines (generated if left out)
  --rules RULES      standard, chess960 or king-capture (standard)
  --concurrency N    games at once (1)
  --margin MS        how late a move may be before it is an overrun (20)
  --adjudicate CP    end a game that both engines have scored past this for three moves
  --seed N           for the openings and for `random` (1)
  --pgn FILE         write the games here)";

/// A match, as the command line describes it.
struct MatchPlan {
  std::vector<EngineSetup> engines{};
  int moveTime = 0;
  int clock = 0;
  int increment = 0;
  int nodes = 0;
  int depth = 0;
  int games = 100;
  int concurrency = 1;
  int margin = 20;
  int adjudication = 0;
  int seed = 1;
  RuleSet rules = RuleSet::Standard;
  std::optional<Sprt> sprt{};
  std::string openings{};
  std::string pgn{};
};

TextResult<MatchPlan> readMatchPlan(std::span<const std::string> arguments);

}  // namespace malpan
