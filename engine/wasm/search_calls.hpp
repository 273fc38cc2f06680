#pragma once

#include "wasm/values.hpp"

namespace malpan::js {

/// `options` is a `SearchOptions` whose types have been checked. Each listener returns whether to
/// go on.
val search(const val& options, const val& onInfo, const val& onProgress);

val runBench();

/// The `SearchOptions` that ask for the same search.
val optionsOf(const SearchRequest& request);

/// A result's `{ cp }` or `{ mate }`.
Centipawns valueOf(double score, bool isMate);

}  // namespace malpan::js
