#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

// The text of a move
inline constexpr Cause kOffBoard{"offBoard", "invalid-square"};
inline constexpr Cause kMalformedMove{"malformedMove", "malformed-move"};
inline constexpr Cause kUnknownPiece{"unknownPiece", "malformed-move"};
inline constexpr Cause kNoSuchPiece{"noSuchPiece", "illegal-move"};
inline constexpr Cause kNoPieceReaches{"noPieceReaches", "illegal-move"};
inline constexpr Cause kNoPieceFits{"noPieceFits", "illegal-move"};
inline constexpr Cause kAmbiguousMove{"ambiguousMove", "ambiguous-move"};

// The text of a FEN
inline constexpr Cause kFenFieldCount{"fenFieldCount", "invalid-fen"};
inline constexpr Cause kFenRankCount{"fenRankCount", "invalid-fen"};
inline constexpr Cause kFenRankLength{"fenRankLength", "invalid-fen"};
inline constexpr Cause kFenPiece{"fenPiece", "invalid-fen"};
inline constexpr Cause kFenSide{"fenSide", "invalid-fen"};
inline constexpr Cause kFenCastling{"fenCastling", "invalid-fen"};
inline constexpr Cause kFenEnPassant{"fenEnPassant", "invalid-fen"};
inline constexpr Cause kFenCounter{"fenCounter", "invalid-fen"};

// Other typed text
inline constexpr Cause kWrongArguments{"wrongArguments", "invalid-argument"};
inline constexpr Cause kUnknownOption{"unknownOption", "invalid-argument"};
inline constexpr Cause kUnknownRules{"unknownRules", "invalid-argument"};
inline constexpr Cause kUnknownSide{"unknownSide", "invalid-argument"};
inline constexpr Cause kTooManyMoves{"tooManyMoves", "too-large"};
inline constexpr Cause kTextTooLarge{"textTooLarge", "too-large"};

}  // namespace malpan::cause
