#include "cli/program.hpp"

#include <limits>

#include "base/text.hpp"
#include "cli/built_in_network.hpp"
#include "cli/line_reader.hpp"
#include "cli/options.hpp"
#include "cli/pgn_command.hpp"
#include "cli/uci_session.hpp"
#include "console/bench.hpp"
#include "console/console.hpp"
#include "messages/narration.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_text.hpp"
#include "rules/perft.hpp"

namespace malpan {
namespace {

constexpr int kBadGame = 1;
constexpr int kBadUsage = 2;

void printError(std::ostream& stream, Language language, const Error& error) {
  stream << "[ERROR] " << say(language, error) << '\n';
}

Result<Done> runUci(const Options& options, const Surroundings& surroundings, LineReader& lines,
                    const std::string& firstLine) {
  UciSettings settings;
  settings.choose(options.rules.value_or(RuleSet::Standard));
  UciSession(lines, surroundings.output, settings, surroundings.seed).run(firstLine);
  return Done{};
}

/// The console sleeps until a line comes, so that is when it learns of a fallen flag.
bool flagHasFallen(const Console& console, const Surroundings& surroundings) {
  const Phase before = console.game.phase();
  console.game.tick(surroundings.now());
  if (console.game.phase() == before) return false;
  surroundings.output << describeState(console.language, console.game) << '\n';
  return true;
}

/// Plays the computer's moves, and gives its answers and hints.
void runErrands(const Console& console, Searcher& searcher, const Surroundings& surroundings) {
  std::ostream& output = surroundings.output;
  while (const std::optional<SearchRequest> request = console.game.pendingSearch()) {
    output << std::flush;
    searcher.forget();
    const Line best = searcher.search(*request).lines.front();
    if (flagHasFallen(console, surroundings)) return;
    output << console.answer(best.moves.front(), best.value)->text << '\n';
  }
}

Result<Done> runConsole(const Options& options, const Surroundings& surroundings) {
  std::ostream& output = surroundings.output;
  Game game(options.rules.value_or(RuleSet::KingCapture), surroundings.seed);
  const Console console{.game = game, .language = options.language, .host = Host::Terminal};
  Searcher searcher(kDefaultTableMegabytes, builtInNetwork().get());
  output << "Malpan " MALPAN_VERSION "\n" << console.help() << '\n';

  LineReader lines(surroundings.input, kMaxTextBytes);
  for (bool first = true; output << (surroundings.interactive ? "> " : "") << std::flush;
       first = false) {
    const std::optional<std::string> line = lines.next();
    if (!line) break;
    if (first && isUciGreeting(*line)) return runUci(options, surroundings, lines, "uci");
    flagHasFallen(console, surroundings);
    const Result<Reply> reply = console.run(*line);
    if (!reply) {
      printError(output, options.language, reply.error());
    } else if (reply->quits) {
      break;
    } else {
      output << reply->text << '\n';
      runErrands(console, searcher, surroundings);
    }
  }
  return Done{};
}

Result<Done> runBench(std::ostream& output) {
  Searcher searcher(kDefaultTableMegabytes, builtInNetwork().get());
  const BenchResult result = bench(searcher);
  output << "Nodes: " << result.nodes
         << "\nNodes a second: " << nodesPerSecond(result.nodes, result.time) << '\n';
  return Done{};
}

Result<Done> runPerft(const Options& options, const Surroundings& surroundings) {
  const std::span<const std::string> words = std::span(options.words).subspan(1);
  if (words.empty()) return Error{Cause::WrongArguments, {.text = "malpan perft DEPTH [FEN]"}};
  const int depth = parseCount(words[0], std::numeric_limits<int>::max()).value_or(-1);
  const RuleSet rules = options.rules.value_or(RuleSet::Standard);
  const Result<ValidSetup> setup = readStart(
      words.size() > 1 ? std::optional(join(words.subspan(1), " ")) : std::nullopt, rules);
  if (!setup) return setup.error();
  for (const Error& warning : setup->warnings) {
    const Facts facts{.text = say(options.language, warning)};
    surroundings.errors << say(options.language, Phrase::Warning, facts) << '\n';
  }

  std::ostream& output = surroundings.output;
  const Result<std::uint64_t> total = perft(setup->position, depth, [&](const PerftProgress& step) {
    output << writeUci(step.move, rules) << ": " << step.nodes << '\n' << std::flush;
    return true;
  });
  if (!total) return total.error();
  output << "\nNodes: " << *total << '\n';
  return Done{};
}

Result<Done> dispatch(const Options& options, const Surroundings& surroundings) {
  if (options.error) return *options.error;
  if (options.help || options.version) {
    surroundings.output << "Malpan " MALPAN_VERSION "\n";
    if (options.help) surroundings.output << say(options.language, Phrase::ProgramUsage) << '\n';
    return Done{};
  }
  if (options.words.empty()) return runConsole(options, surroundings);
  const std::string& command = options.words[0];
  if (command == "perft") return runPerft(options, surroundings);
  if (command != "uci" && command != "bench") {
    return Error{
        Cause::UnknownOption,
        {.input = command, .choices = {"perft", "pgn", "review", "uci", "bench", "--help"}}};
  }
  if (options.words.size() > 1) return Error{Cause::WrongArguments, {.text = "malpan " + command}};
  if (command == "bench") return runBench(surroundings.output);
  LineReader lines(surroundings.input, kMaxTextBytes);
  return runUci(options, surroundings, lines, "");
}

int runPgn(const Options& options, const Surroundings& surroundings) {
  const std::string& command = options.words[0];
  const auto run = command == "pgn" ? reportPgnFile : reviewPgnFile;
  const Result<bool> allRead =
      options.words.size() == 2
          ? run(options.words[1], options.language, surroundings)
          : Error{Cause::WrongArguments, {.text = "malpan " + command + " FILE"}};
  if (allRead) return *allRead ? 0 : kBadGame;
  printError(surroundings.errors, options.language, allRead.error());
  return kBadUsage;
}

}  // namespace

int runProgram(std::span<const std::string> arguments, const Surroundings& surroundings) {
  const Options options = readOptions(arguments);
  const bool runsCommand = !options.error && !options.help && !options.version;
  if (runsCommand && !options.words.empty() &&
      (options.words[0] == "pgn" || options.words[0] == "review")) {
    return runPgn(options, surroundings);
  }
  const Result<Done> result = dispatch(options, surroundings);
  if (result) return 0;
  printError(surroundings.errors, options.language, result.error());
  return kBadUsage;
}

}  // namespace malpan
