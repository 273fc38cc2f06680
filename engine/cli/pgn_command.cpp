#include "cli/pgn_command.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/text.hpp"
#include "cli/built_in_network.hpp"
#include "cli/causes.hpp"
#include "coach/reviewer.hpp"
#include "pgn/causes.hpp"
#include "pgn/writer.hpp"
#include "report/annotation.hpp"
#include "report/pgn_report.hpp"

namespace malpan {
namespace {

/// Returns whether every game was read.
Result<bool> forEachGame(const std::string& path, const Options& options,
                         const Environment& environment,
                         const std::function<void(PgnEntry&)>& visit) {
  const auto unreadable = [&path] {
    return Error{cause::kUnreadableFile, {.input = path, .text = std::strerror(errno)}};
  };
  std::ifstream file;
  if (path != "-") {
    errno = 0;
    file.open(path, std::ios::binary);
    // A folder opens, and fails only when it is read.
    file.peek();
    if (!file.is_open() || (errno != 0 && !file.good())) return unreadable();
  }
  std::istream& input = path == "-" ? environment.input : file;
  const Result<TextSource> source = environment.decode(input, options.encoding);
  if (!source) return source.error();

  bool allRead = true;
  PgnReader reader;
  for (bool isLast = false; !isLast;) {
    const Result<TextPiece> piece = (*source)();
    if (!piece) return piece.error();
    if (input.bad()) return unreadable();
    if (const Result<Done> taken = reader.append(piece->text); !taken) return taken.error();
    if (const std::optional<Error>& warning = piece->warning) {
      environment.errors << sayAsWarning(options.language, *warning) << '\n';
    }
    isLast = piece->isLast;
    if (isLast) reader.finish();
    while (std::optional<PgnEntry> entry = reader.next()) {
      visit(*entry);
      allRead = allRead && !entry->error;
    }
  }
  return allRead;
}

ReviewOptions optionsFor(const Tags& tags) {
  constexpr int kHighestRating = 9999;
  const Result<HumanModel>& model = builtInHumanModel();
  return {.book = builtInBookFile(),
          .humanModel = model ? &*model : nullptr,
          .ratings = {{parseCount(tags.valueOr("WhiteElo"), kHighestRating),
                       parseCount(tags.valueOr("BlackElo"), kHighestRating)}}};
}

}  // namespace

Result<bool> reportPgnFile(const std::string& path, const Options& options,
                           const Environment& environment) {
  return forEachGame(path, options, environment, [&](const PgnEntry& entry) {
    environment.output << reportEntry(options.language, entry) << '\n';
  });
}

Result<bool> reviewPgnFile(const std::string& path, const Options& options,
                           const Environment& environment) {
  Searcher searcher(kDefaultTableMegabytes, builtInNetwork().get());
  bool empty = true;
  Result<bool> allRead = forEachGame(path, options, environment, [&](PgnEntry& entry) {
    empty = false;
    if (entry.error) {
      environment.errors << "[ERROR] " << say(options.language, *entry.error) << '\n';
      return;
    }
    const MoveTree& tree = entry.game.tree;
    const Record record = tree.recordTo(tree.endOfLine(kRoot));
    annotateWithReview(options.language, entry.game,
                       *reviewGame(record, optionsFor(entry.game.tags), searcher));
    const Result<std::string> text = exportPgn(entry.game);
    if (text) {
      environment.output << *text << "\n\n" << std::flush;
    } else {
      entry.error = text.error();
      environment.errors << "[ERROR] " << say(options.language, text.error()) << '\n';
    }
  });
  if (allRead && empty) return Error{cause::kNoGameInText};
  return allRead;
}

}  // namespace malpan
