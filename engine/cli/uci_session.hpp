#pragma once

#include <cstdint>
#include <deque>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "cli/line_reader.hpp"
#include "cli/uci_arguments.hpp"

namespace malpan {

bool isUciGreeting(std::string_view line);

/// A line's words from its first command on, as the protocol asks. All of them if there is none.
std::span<const std::string> skipUnknownWords(std::span<const std::string> words);

/// The Universal Chess Interface. The main thread searches, and looks for input as it goes.
class UciSession {
 public:
  UciSession(LineReader& lines, std::ostream& output, const UciSettings& settings,
             std::uint64_t seed);

  /// Until `quit` or the end of the input.
  void run(const std::string& firstLine);

 private:
  struct Command {
    std::string name;
    std::vector<std::string> arguments;
    std::string line;
  };

  static Command commandOf(const std::string& line);

  void obey(const Command& command);
  void setOption(std::span<const std::string> words, std::string_view line);
  void setPosition(std::span<const std::string> words);
  void go(std::span<const std::string> words);
  /// Deals with a line that arrives during a search, and returns whether the search goes on.
  bool hearDuringSearch(const std::string& line, Go& wanted);
  /// Whether only a command can end the search.
  bool isEndless(const Go& wanted) const;
  bool hasSearchWaiting() const;
  void print(const SearchReport& report, const Position& root);
  void printBestMove(const SearchReport& report, RuleSet rules);
  void complain(const std::string& text);

  LineReader& lines_;
  std::ostream& output_;
  UciSettings settings_;
  Random random_;
  std::uint64_t gameSeed_;
  ThreadPool searcher_{settings_.threads, settings_.hash, settings_.network.get()};
  /// Nothing after a `position` that was refused, so that no move is given for the wrong position.
  std::optional<SearchRequest> position_;
  std::deque<Command> waiting_;
};

}  // namespace malpan
