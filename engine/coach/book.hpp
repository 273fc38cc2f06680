#pragma once

#include <string_view>

#include "rules/position.hpp"

namespace malpan {

/// Whether the table of openings names the position. The table is engine/coach/malpan.book, which
/// scripts/make-book.js writes: the `checksumOf` the first three fields of each FEN.
bool isInBook(std::string_view book, const Position& position);

}  // namespace malpan
