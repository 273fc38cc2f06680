#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

// The text of a PGN
inline constexpr Cause kGameTooLarge{"gameTooLarge", "too-large"};
inline constexpr Cause kUnknownEncoding{"unknownEncoding", "invalid-argument"};
inline constexpr Cause kTooManyTags{"tooManyTags", "too-large"};
inline constexpr Cause kNotText{"notText", "invalid-pgn"};
inline constexpr Cause kNoGameInText{"noGameInText", "invalid-pgn"};
inline constexpr Cause kBadTag{"badTag", "invalid-pgn"};
inline constexpr Cause kBadTagName{"badTagName", "invalid-argument"};
inline constexpr Cause kUnknownVariant{"unknownVariant", "unknown-variant"};
inline constexpr Cause kNotMovetext{"notMovetext", "malformed-move"};
inline constexpr Cause kForeignPiece{"foreignPiece", "foreign-notation"};
inline constexpr Cause kAmbiguousAlphabet{"ambiguousAlphabet", "foreign-notation"};
inline constexpr Cause kUnclosedComment{"unclosedComment", "invalid-pgn"};
inline constexpr Cause kUnclosedVariation{"unclosedVariation", "invalid-pgn"};
inline constexpr Cause kUnopenedVariation{"unopenedVariation", "invalid-pgn"};
inline constexpr Cause kVariationBeforeMove{"variationBeforeMove", "invalid-pgn"};
inline constexpr Cause kMissingStart{"missingStart", "invalid-pgn"};
inline constexpr Cause kNumberedAgain{"numberedAgain", "invalid-pgn"};

// Warnings about a PGN
inline constexpr Cause kNumberOutOfStep{"numberOutOfStep", "invalid-pgn"};
inline constexpr Cause kResultsDiffer{"resultsDiffer", "invalid-pgn"};
inline constexpr Cause kVariationDropped{"variationDropped", "invalid-pgn"};
inline constexpr Cause kLastMoveDropped{"lastMoveDropped", "illegal-move"};
inline constexpr Cause kCutOff{"cutOff", "invalid-pgn"};
inline constexpr Cause kBadDate{"badDate", "invalid-pgn"};

}  // namespace malpan::cause
