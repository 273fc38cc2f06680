#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

// A move that the rules forbid
inline constexpr Cause kEmptySquare{"emptySquare", "illegal-move"};
inline constexpr Cause kWrongTurn{"wrongTurn", "illegal-move"};
inline constexpr Cause kSameSquare{"sameSquare", "illegal-move"};
inline constexpr Cause kOwnPiece{"ownPiece", "illegal-move"};
inline constexpr Cause kWrongWay{"wrongWay", "illegal-move"};
inline constexpr Cause kBlocked{"blocked", "illegal-move"};
inline constexpr Cause kPawnBlocked{"pawnBlocked", "illegal-move"};
inline constexpr Cause kPawnNeedsCapture{"pawnNeedsCapture", "illegal-move"};
inline constexpr Cause kPawnTooFar{"pawnTooFar", "illegal-move"};
inline constexpr Cause kPawnAtEnd{"pawnAtEnd", "illegal-move"};
inline constexpr Cause kEnPassantExpired{"enPassantExpired", "illegal-move"};
inline constexpr Cause kKingAttacked{"kingAttacked", "illegal-move"};
inline constexpr Cause kPinned{"pinned", "illegal-move"};
inline constexpr Cause kStillInCheck{"stillInCheck", "illegal-move"};
inline constexpr Cause kExposesKing{"exposesKing", "illegal-move"};
inline constexpr Cause kCastlingRightLost{"castlingRightLost", "illegal-move"};
inline constexpr Cause kCastlingBlocked{"castlingBlocked", "illegal-move"};
inline constexpr Cause kCastlingInCheck{"castlingInCheck", "illegal-move"};
inline constexpr Cause kCastlingThroughAttack{"castlingThroughAttack", "illegal-move"};
inline constexpr Cause kNoCastlingInRules{"noCastlingInRules", "illegal-move"};
inline constexpr Cause kNoEnPassantInRules{"noEnPassantInRules", "illegal-move"};
inline constexpr Cause kNoPromotionInRules{"noPromotionInRules", "illegal-move"};
inline constexpr Cause kNotAPromotion{"notAPromotion", "illegal-move"};
inline constexpr Cause kBadPromotionPiece{"badPromotionPiece", "illegal-move"};
inline constexpr Cause kPromotionRequired{"promotionRequired", "promotion-required"};
inline constexpr Cause kPassInCheck{"passInCheck", "illegal-move"};
inline constexpr Cause kNoMoveLeft{"noMoveLeft", "illegal-move"};

// A position that cannot be, and its faults
inline constexpr Cause kInvalidPosition{"invalidPosition", "invalid-position"};
inline constexpr Cause kKingCount{"kingCount", "invalid-position"};
inline constexpr Cause kAdjacentKings{"adjacentKings", "invalid-position"};
inline constexpr Cause kTooManyPieces{"tooManyPieces", "invalid-position"};
inline constexpr Cause kTooManyPawns{"tooManyPawns", "invalid-position"};
inline constexpr Cause kTooManyPromoted{"tooManyPromoted", "invalid-position"};
inline constexpr Cause kPawnOnFirstRank{"pawnOnFirstRank", "invalid-position"};
inline constexpr Cause kPawnOnLastRank{"pawnOnLastRank", "invalid-position"};
inline constexpr Cause kOpponentInCheck{"opponentInCheck", "invalid-position"};
inline constexpr Cause kImpossibleCheck{"impossibleCheck", "invalid-position"};

// Warnings about a position
inline constexpr Cause kCastlingDropped{"castlingDropped", "invalid-position"};
inline constexpr Cause kCastlingIgnored{"castlingIgnored", "invalid-position"};
inline constexpr Cause kEnPassantDropped{"enPassantDropped", "invalid-position"};
inline constexpr Cause kEnPassantIgnored{"enPassantIgnored", "invalid-position"};

// Long work: perft here, and searches and reviews above
inline constexpr Cause kBadDepth{"badDepth", "invalid-argument"};
inline constexpr Cause kDepthTooLarge{"depthTooLarge", "too-large"};
inline constexpr Cause kOutOfMemory{"outOfMemory", "too-large"};
inline constexpr Cause kStopped{"stopped", "stopped"};

}  // namespace malpan::cause
