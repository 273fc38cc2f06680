#pragma once

#include "nnue/scale.hpp"

namespace malpan {

/// Written by `make weights`.
inline constexpr Scale kHandWrittenScale{{{30, 70, 120, 180, 260, 360, 500, 700}}};

}  // namespace malpan
