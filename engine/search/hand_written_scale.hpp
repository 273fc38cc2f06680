#pragma once

#include "nnue/scale.hpp"

namespace malpan {

/// Written by `make weights`.
inline constexpr Scale kHandWrittenScale{{{27, 74, 147, 290, 428, 537, 584, 651}}};

}  // namespace malpan
