#pragma once

#include "api/wasm/values.hpp"

namespace malpan::js {

/// From `level`, `rating` or `character`, of which there may be one. Their types must be right.
Result<std::optional<Strength>> readOpponent(const val& options);

/// Sets the same fields. A character also gives its rating, if `withRating`.
void setOpponent(val& object, const Strength& strength, bool withRating);

}  // namespace malpan::js
