#include "cli/pgn_command.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "cli/built_in_network.hpp"
#include "cli/causes.hpp"
#include "coach/reviewer.hpp"
#include "pgn/causes.hpp"
#include "pgn/writer.hpp"
#include "report/annotation.hpp"
#include "report/pgn_report.hpp"

namespace malpan {
namespace {

/// Stops just past the limit, so an endless input is refused too.
std::string readAll(std::istream& input) {
  std::string bytes;
  std::array<char, 65'536> chunk{};
  while (input && bytes.size() <= kMaxPgnBytes) {
    input.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(input.gcount()));
  }
  return bytes;
}

Result<std::string> readFile(const std::string& path, std::istream& standardInput) {
  if (path == "-") return readAll(standardInput);
  errno = 0;
  std::ifstream file(path, std::ios::binary);
  std::string bytes = readAll(file);
  if (file.is_open() && (errno == 0 || !bytes.empty())) return bytes;
  return Error{cause::kUnreadableFile, {.input = path, .text = std::strerror(errno)}};
}

/// Returns whether every game was read.
Result<bool> forEachGame(const std::string& path, const Environment& environment,
                         const std::function<void(PgnEntry&)>& visit) {
  Result<std::string> bytes = readFile(path, environment.input);
  if (!bytes) return bytes.error();
  const Result<std::string> text = preparePgn(bytes.take());
  if (!text) return text.error();

  bool allRead = true;
  PgnReader reader(*text, environment.korean);
  while (std::optional<PgnEntry> entry = reader.next()) {
    visit(*entry);
    allRead = allRead && !entry->error;
  }
  return allRead;
}

}  // namespace

Result<bool> reportPgnFile(const std::string& path, Language language,
                           const Environment& environment) {
  return forEachGame(path, environment, [&](const PgnEntry& entry) {
    environment.output << reportEntry(language, entry) << '\n';
  });
}

Result<bool> reviewPgnFile(const std::string& path, Language language,
                           const Environment& environment) {
  Searcher searcher(kDefaultTableMegabytes, builtInNetwork().get());
  bool empty = true;
  Result<bool> allRead = forEachGame(path, environment, [&](PgnEntry& entry) {
    empty = false;
    if (entry.error) {
      environment.errors << "[ERROR] " << say(language, *entry.error) << '\n';
      return;
    }
    const MoveTree& tree = entry.game.tree;
    const Record record = tree.recordTo(tree.endOfLine(kRoot));
    annotateWithReview(language, entry.game, *reviewGame(record, 0, searcher));
    environment.output << writePgn(entry.game) << "\n\n" << std::flush;
  });
  if (allRead && empty) return Error{cause::kNoGameInText};
  return allRead;
}

}  // namespace malpan
