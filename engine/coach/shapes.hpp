#pragma once

#include <vector>

#include "coach/reason.hpp"
#include "game/notes.hpp"

namespace malpan {

/// The reason as arrows and rings, for the board where its line begins. The line's first move is
/// red, or green if it was missed; what it aims at, or the squares of a fact, yellow.
std::vector<Shape> shapesOf(const Ply& ply, const Reason& reason);

}  // namespace malpan
