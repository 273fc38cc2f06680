#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/record.hpp"
#include "search/request.hpp"
#include "tools/match/process.hpp"

namespace malpan {

struct EngineSetup {
  std::string command{};
  std::string name{};
  std::vector<std::pair<std::string, std::string>> options{};
};

struct EngineLine {
  Centipawns value = 0;
  std::vector<std::string> moves{};
};

struct EngineReply {
  std::string move{};
  /// The last score that it gave.
  std::optional<Centipawns> value{};
  /// The last that it gave of each `multipv`.
  std::vector<EngineLine> lines{};
  /// From sending `go` to reading `bestmove`.
  std::chrono::duration<double, std::milli> time{};
};

/// Any program that speaks UCI.
class UciEngine {
 public:
  explicit UciEngine(EngineSetup setup) : setup_(std::move(setup)) {}

  /// Starts the program first, if it is not running. An option that it lacks is an error.
  TextResult<Done> newGame(RuleSet rules);

  /// Nothing if it dies or runs out of `patience`. The next game then starts it again.
  std::optional<EngineReply> think(const Record& record, const std::string& limits,
                                   Milliseconds patience);
  /// The same, for whatever can follow `position fen`.
  std::optional<EngineReply> think(const std::string& fen, const std::string& limits,
                                   Milliseconds patience);

 private:
  TextResult<Done> start(RuleSet rules);
  /// The lines before `last`, if that comes.
  std::optional<std::vector<std::string>> ask(const std::string& question, const std::string& last);

  EngineSetup setup_;
  std::unique_ptr<Process> process_;
};

}  // namespace malpan
