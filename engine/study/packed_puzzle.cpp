#include "study/packed_puzzle.hpp"

#include "study/causes.hpp"

namespace malpan {

Result<std::string> packPuzzle(const Record& record) {
  if (record.start().rules() != RuleSet::Standard || record.plies().size() > kMostPackedPlies) {
    return Error{cause::kBadPuzzle};
  }
  Packer packer;
  packer.position(record.start());
  packer.line(record);
  return packer.text();
}

Result<Record> unpackPuzzle(std::string_view text) {
  Unpacker unpacker(text);
  const std::optional<Position> start = unpacker.position(RuleSet::Standard);
  const std::optional<Record> record = start ? unpacker.line(*start) : std::nullopt;
  // This also refuses a text that is cut short, runs on, or has other letters.
  if (!record || *packPuzzle(*record) != text) return Error{cause::kBadPuzzle};
  return *record;
}

}  // namespace malpan
