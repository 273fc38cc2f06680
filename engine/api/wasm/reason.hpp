#pragma once

#include "api/wasm/values.hpp"
#include "coach/reason.hpp"

namespace malpan::js {

val reasonOf(const Ply& ply, const Reason& reason, const std::vector<Move>& bestLine);

}  // namespace malpan::js
