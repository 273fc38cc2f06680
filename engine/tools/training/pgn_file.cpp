#include "tools/training/pgn_file.hpp"

#include <fstream>

#include "messages/wording.hpp"
#include "pgn/reader.hpp"

namespace malpan {

TextResult<Done> forEachGameIn(const std::string& file,
                               const std::function<void(const PgnGame&)>& visit) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return "Cannot read " + file + '.';
  PgnReader reader;
  for (std::string piece(1 << 16, '\0'); stream;) {
    stream.read(piece.data(), static_cast<std::streamsize>(piece.size()));
    const Result<Done> taken =
        reader.append({piece.data(), static_cast<std::size_t>(stream.gcount())});
    if (!taken) return file + ": " + say(english(), taken.error());
    if (!stream) reader.finish();
    while (const std::optional<PgnEntry> entry = reader.next()) visit(entry->game);
  }
  return Done{};
}

}  // namespace malpan
