#include "cli/pgn_command.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "console/pgn_report.hpp"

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

}  // namespace

Result<bool> reportPgnFile(const std::string& path, Language language,
                           const Surroundings& surroundings) {
  Result<std::string> bytes = readFile(path, surroundings.input);
  if (!bytes) return bytes.error();
  const Result<std::string> text = preparePgn(bytes.take());
  if (!text) return text.error();

  bool allRead = true;
  PgnReader reader(*text, surroundings.korean);
  while (const std::optional<PgnEntry> entry = reader.next()) {
    surroundings.output << reportEntry(language, *entry) << '\n';
    allRead = allRead && !entry->error;
  }
  return allRead;
}

}  // namespace malpan
