#pragma once

#include <string_view>

#include "repertoire/repertoire.hpp"

namespace malpan {

/// Sets the positions of a text that has one a line: its EPD, a tab, and its moves as UCI. What is
/// not legal is passed over, so that one damaged position costs no other.
void restorePositions(Repertoire& repertoire, std::string_view text);

}  // namespace malpan
