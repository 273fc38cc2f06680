#include "tools/match/uci_engine.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"

namespace malpan {
namespace {

std::optional<Centipawns> scoreIn(const std::vector<std::string>& words) {
  const auto score = std::ranges::find(words, "score");
  if (words.end() - score < 3) return std::nullopt;
  const long number = std::strtol(score[2].c_str(), nullptr, 10);
  if (score[1] == "mate") return mateInMoves(static_cast<int>(std::clamp(number, -400L, 400L)));
  return static_cast<int>(std::clamp<long>(number, -kLargestEvaluation, kLargestEvaluation));
}

void keepLine(const std::vector<std::string>& words, Centipawns value,
              std::vector<EngineLine>& lines) {
  const auto moves = std::ranges::find(words, "pv");
  if (words.end() - moves < 2) return;
  const auto number = std::find(words.begin(), moves, "multipv");
  const auto place =
      static_cast<std::size_t>(moves - number < 2 ? 1 : parseCount(number[1], 500).value_or(0));
  if (place == lines.size() + 1) lines.emplace_back();
  if (place >= 1 && place <= lines.size()) lines[place - 1] = {value, {moves + 1, words.end()}};
}

}  // namespace

TextResult<Done> UciEngine::newGame(RuleSet rules) {
  if (!process_) {
    if (TextResult<Done> started = start(rules); !started) return started;
  }
  if (!ask("ucinewgame\nisready", "readyok")) return setup_.name + " does not answer `isready`.";
  return Done{};
}

TextResult<Done> UciEngine::start(RuleSet rules) {
  process_ = std::make_unique<Process>(setup_.command);
  const std::optional<std::vector<std::string>> greeting = ask("uci", "uciok");
  if (!greeting) return '`' + setup_.command + "` does not answer `uci`.";

  auto options = setup_.options;
  if (rules == RuleSet::Chess960) options.emplace_back("UCI_Chess960", "true");
  if (rules == RuleSet::KingCapture) options.emplace_back("UCI_Variant", "king-capture");
  const std::string offered = toLower(join(*greeting, "\n"));
  for (const auto& [name, value] : options) {
    if (offered.find("option name " + toLower(name) + " type") == std::string::npos) {
      return setup_.name + " has no option \"" + name + "\".";
    }
    process_->writeLine(
        std::string("setoption name ").append(name).append(" value ").append(value));
  }
  return Done{};
}

std::optional<std::vector<std::string>> UciEngine::ask(const std::string& question,
                                                       const std::string& last) {
  const Deadline deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  process_->writeLine(question);
  std::vector<std::string> lines;
  while (const std::optional<std::string> line = process_->readLine(deadline)) {
    if (line->starts_with(last)) return lines;
    lines.push_back(*line);
  }
  process_.reset();
  return std::nullopt;
}

std::optional<EngineReply> UciEngine::think(const Record& record, const std::string& limits,
                                            Milliseconds patience) {
  std::string position = writeFen(record.start());
  if (!record.plies().empty()) position += " moves";
  for (const Ply& ply : record.plies()) position += ' ' + writeUci(ply.move, ply.position.rules());
  return think(position, limits, patience);
}

std::optional<EngineReply> UciEngine::think(const std::string& fen, const std::string& limits,
                                            Milliseconds patience) {
  const auto start = std::chrono::steady_clock::now();
  process_->writeLine("position fen " + fen + "\ngo " + limits);
  EngineReply reply;
  while (const std::optional<std::string> line = process_->readLine(start + patience)) {
    const std::vector<std::string> words = splitWords(*line);
    if (!words.empty() && words[0] == "bestmove") {
      reply.time = std::chrono::steady_clock::now() - start;
      reply.move = words.size() > 1 ? words[1] : "";
      return reply;
    }
    if (const std::optional<Centipawns> value = scoreIn(words)) {
      reply.value = value;
      keepLine(words, *value, reply.lines);
    }
  }
  process_.reset();
  return std::nullopt;
}

}  // namespace malpan
