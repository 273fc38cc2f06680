#include "coach/book.hpp"

#include <string>

#include "base/checksum.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"

namespace malpan {

bool isInBook(std::string_view book, const Position& position) {
  if (position.rules() != RuleSet::Standard) return false;
  // Programs differ on when to write an en passant square, so it is left out with the counters.
  const std::vector<std::string> fields = splitWords(writeFen(position));
  const std::string key = checksumOf(join(std::span(fields).first(3), " "));
  for (; book.size() >= kChecksumBytes; book.remove_prefix(kChecksumBytes)) {
    if (book.starts_with(key)) return true;
  }
  return false;
}

}  // namespace malpan
