#pragma once

#include "rules/position.hpp"

// Explains what the move generator has already refused. It never decides what is legal.
namespace malpan {

/// `from` holds a piece of the side to move, and that piece cannot reach `to`.
Error explainRefusal(const Position& position, Square from, Square to);

/// The side to move has this right, but cannot use it now.
Error explainCastlingRefusal(const Position& position, Castling castling);

}  // namespace malpan
