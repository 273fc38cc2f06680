#pragma once

#include <optional>

#include "coach/review.hpp"
#include "human/history.hpp"

namespace malpan {

/// The move has led to `after`, and is a check. If it uncovers one, the piece is another.
Purpose purposeOfCheck(const Position& after, Move move);

/// What the best move does, by what can be seen on the board as soon as it is made.
std::optional<Purpose> purposeOf(const ReviewedMove& move, const GameHistory& history);

}  // namespace malpan
