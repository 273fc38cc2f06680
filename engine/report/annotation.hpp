#pragma once

#include <span>

#include "coach/review.hpp"
#include "messages/wording.hpp"
#include "pgn/pgn_game.hpp"

namespace malpan {

/// Writes a review of the main line into the game: evaluations, glyphs, comments, the better moves
/// and the proofs as variations, and each side's accuracy as a tag. It takes nothing out, and doing
/// it again adds nothing.
void annotateWithReview(Language language, PgnGame& game, std::span<const ReviewedMove> review);

}  // namespace malpan
