#include "cli/pgn_command.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "cli/built_in_network.hpp"
#include "coach/reviewer.hpp"
#include "console/annotation.hpp"
#include "console/pgn_report.hpp"
#include "pgn/writer.hpp"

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
  return Error{Cause::UnreadableFile, {.input = path, .text = std::strerror(errno)}};
}

/// Returns whether every game was read.
Result<bool> forEachGame(const std::string& path, const Surroundings& surroundings,
                         const std::function<void(PgnEntry&)>& visit) {
  Result<std::string> bytes = readFile(path, surroundings.input);
  if (!bytes) return bytes.error();
  const Result<std::string> text = preparePgn(bytes.take());
  if (!text) return text.error();

  bool allRead = true;
  PgnReader reader(*text, surroundings.korean);
  while (std::optional<PgnEntry> entry = reader.next()) {
    visit(*entry);
    allRead = allRead && !entry->error;
  }
  return allRead;
}

}  // namespace

Result<bool> reportPgnFile(const std::string& path, Language language,
                           const Surroundings& surroundings) {
  return forEachGame(path, surroundings, [&](const PgnEntry& entry) {
    surroundings.output << reportEntry(language, entry) << '\n';
  });
}

Result<bool> reviewPgnFile(const std::string& path, Language language,
                           const Surroundings& surroundings) {
  Searcher searcher(kDefaultTableMegabytes, builtInNetwork().get());
  bool empty = true;
  Result<bool> allRead = forEachGame(path, surroundings, [&](PgnEntry& entry) {
    empty = false;
    if (entry.error) {
      surroundings.errors << "[ERROR] " << say(language, *entry.error) << '\n';
      return;
    }
    const MoveTree& tree = entry.game.tree;
    const Record record = tree.recordTo(tree.endOfLine(kRoot));
    annotateWithReview(language, entry.game, *reviewGame(record, 0, searcher));
    surroundings.output << writePgn(entry.game) << "\n\n" << std::flush;
  });
  if (allRead && empty) return Error{Cause::NoGameInText};
  return allRead;
}

}  // namespace malpan
