#pragma once

#include "api/wasm/values.hpp"

// A saved game as plain data, which JSON can carry. Released versions must stay readable.
namespace malpan::js {

val savedGameOf(const SavedGame& saved);

/// Takes any value at all: it has been in storage or in a link.
Result<SavedGame> readSavedGame(const val& given);

}  // namespace malpan::js
