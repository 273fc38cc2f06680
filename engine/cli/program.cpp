#include "cli/program.hpp"

#include <limits>

#include "base/text.hpp"
#include "cli/line_reader.hpp"
#include "cli/options.hpp"
#include "console/console.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/perft.hpp"

namespace malpan {
namespace {

constexpr int kBadUsage = 2;

void printError(std::ostream& stream, Language language, const Error& error) {
  stream << "[ERROR] " << say(language, error) << '\n';
}

Result<Done> runConsole(const Options& options, const Surroundings& surroundings) {
  std::ostream& output = surroundings.output;
  Game game(options.rules.value_or(RuleSet::KingCapture), surroundings.seed);
  const Console console{.game = game, .language = options.language, .host = Host::Terminal};
  output << "Malpan " MALPAN_VERSION "\n" << console.help() << '\n';

  LineReader lines(surroundings.input);
  while (output << (surroundings.interactive ? "> " : "") << std::flush) {
    const std::optional<std::string> line = lines.next();
    if (!line) break;
    const Result<Reply> reply = console.run(*line);
    if (!reply) {
      printError(output, options.language, reply.error());
    } else if (reply->quits) {
      break;
    } else {
      output << reply->text << '\n';
    }
  }
  return Done{};
}

Result<Done> runPerft(const Options& options, const Surroundings& surroundings) {
  const std::span<const std::string> words = std::span(options.words).subspan(1);
  if (words.empty()) return Error{Cause::WrongArguments, {.text = "malpan perft DEPTH [FEN]"}};
  const int depth = parseCount(words[0], std::numeric_limits<int>::max()).value_or(-1);
  const RuleSet rules = options.rules.value_or(RuleSet::Standard);
  const Result<ValidSetup> setup = words.size() == 1 ? validate(startingSetup(rules), rules)
                                                     : readFen(join(words.subspan(1), " "), rules);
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
  if (options.words[0] == "perft") return runPerft(options, surroundings);
  return Error{Cause::UnknownOption, {.input = options.words[0], .choices = {"perft", "--help"}}};
}

}  // namespace

int runProgram(std::span<const std::string> arguments, const Surroundings& surroundings) {
  const Options options = readOptions(arguments);
  const Result<Done> result = dispatch(options, surroundings);
  if (result) return 0;
  printError(surroundings.errors, options.language, result.error());
  return kBadUsage;
}

}  // namespace malpan
