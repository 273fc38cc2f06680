#pragma once

#include <string>

#include "coach/review.hpp"
#include "messages/wording.hpp"

// A review in words.
namespace malpan {

/// "Nf3 leaves the bishop on c4 undefended: Qxc4 wins it."
std::string describeReason(Language language, const Ply& ply, const Reason& reason);

/// For a beginner, with no notation and no numbers: "Your bishop can be taken by the queen."
std::string describeReasonPlainly(Language language, const Ply& ply, const Reason& reason);

/// "Bb3 was best: it moves the bishop out of danger."
std::string describeBest(Language language, const ReviewedMove& move);
/// "The best move moves…" without naming it. Empty if nothing is known of what it does.
std::string describeBestPlainly(Language language, const ReviewedMove& move);

/// What a solution does, from `ideaOf`: "The idea is Nc7+. The knight forks…"
std::string describeIdea(Language language, const ReviewedMove& idea);
std::string describeIdeaPlainly(Language language, const ReviewedMove& idea);

/// Why a move is illegal, with no square named.
std::string describeRefusalPlainly(Language language, const Error& error);

std::string describePraise(Language language, Praise praise);

/// The judgement, any reason, and the better move. Empty for a move that is not marked.
std::string describeVerdict(Language language, const ReviewedMove& move);

}  // namespace malpan
