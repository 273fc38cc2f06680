#include <sstream>

#include "base/text.hpp"
#include "cli/uci_arguments.hpp"
#include "cli/uci_session.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_text.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

void expectPositionComesBack(std::span<const std::string> words, RuleSet rules) {
  const TextResult<SearchRequest> request = readUciPosition(words, rules);
  if (!request) return;
  std::string written = "fen " + writeFen(request->start) + " moves";
  for (const Move move : request->moves) written += ' ' + writeUci(move, rules);
  const TextResult<SearchRequest> again = readUciPosition(splitWords(written), rules);
  expect(again && again->start.repeats(request->start) && again->moves == request->moves,
         "a position comes back as written", written);
}

struct Script {
  std::string text;
  int searches = 0;
};

/// Every search is stopped, no file is opened, and no gigabyte is asked for.
Script tameScript(std::string_view input) {
  std::istringstream stream{std::string(input)};
  LineReader lines(stream, kMaxTextBytes - 1);
  Script script;
  while (const std::optional<std::string> line = lines.next()) {
    const Result<std::vector<std::string>> words = readWords(*line);
    if (!words || words->empty()) continue;
    const std::span<const std::string> command = skipUnknownWords(*words);
    const std::string name = toLower(command.front());
    const std::string plain = toLower(join(*words, " "));
    if (name == "quit") break;
    if (plain.find("evalfile") != std::string::npos && !plain.ends_with("evalfile value none"))
      continue;
    if (const std::size_t hash = plain.find("hash value "); hash != std::string::npos) {
      if (plain.size() > hash + std::string_view("hash value 9").size()) continue;
    }
    if (name == "position") {
      for (const RuleSet rules : kRuleSets) expectPositionComesBack(command.subspan(1), rules);
    }
    script.searches += name == "go" ? 1 : 0;
    script.text += '\n' + *line + (name == "go" ? "\nstop\n" : "\n");
  }
  return script;
}

bool checkUci(std::string_view input) {
  const Script script = tameScript(input);
  std::istringstream stream(script.text);
  std::ostringstream output;
  LineReader lines(stream, kMaxTextBytes);
  UciSession(lines, output, {.hash = 1}, 1).run("");

  expectUtf8(output.str());
  int answers = 0;
  for (const std::string& line : split(output.str(), '\n')) {
    const std::string word = line.substr(0, line.find(' '));
    answers += word == "bestmove" ? 1 : 0;
    expect(word.empty() || word == "id" || word == "option" || word == "uciok" ||
               word == "readyok" || word == "info" || word == "bestmove",
           "every line is UCI", line);
  }
  expect(answers == script.searches, "every go gets one bestmove", output.str());
  return answers > 0;
}

}  // namespace

Target uciTarget() {
  return {.name = "uci",
          .check = checkUci,
          .seeds = {
              "uci\r\nisready\r\nucinewgame\r\nposition startpos moves e2e4 e7e5\r\ngo depth 2",
              "setoption name UCI_Chess960 value true\nposition fen 1r2k1r1/8/8/8/8/8/8/1R3KR1 "
              "w GBgb - 0 1 moves f1g1\ngo wtime 900 btime -5 winc 1 binc 1 movestogo 3\nquit",
              "setoption name UCI_Variant value king-capture\nsetoption name Level value 2\n"
              "setoption name Seed value 7\ngo movetime 5 mate 2",
              "setoption name MultiPV value 3\nsetoption name EvalFile value none\nsetoption "
              "name Hash value 2\nsetoption name Clear Hash\ngo ponder nodes 50 searchmoves e2e4"}};
}

}  // namespace malpan::fuzz
