#pragma once

#include <string>
#include <string_view>

#include "study/packing.hpp"

// A position of standard chess and its moves, in about 25 letters that are safe in a link.
// docs/dev/formats.md has the format.
namespace malpan {

/// The move counters are not kept.
Result<std::string> packPuzzle(const Record& record);

Result<Record> unpackPuzzle(std::string_view text);

}  // namespace malpan
