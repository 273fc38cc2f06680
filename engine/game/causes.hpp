#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

// A tree of moves
inline constexpr Cause kNestedTooDeep{"nestedTooDeep", "too-large"};
inline constexpr Cause kLineTooLong{"lineTooLong", "too-large"};
inline constexpr Cause kTreeTooLarge{"treeTooLarge", "too-large"};
inline constexpr Cause kNoSuchNode{"noSuchNode", "invalid-argument"};

// The course of a game
inline constexpr Cause kNotStarted{"notStarted", "wrong-phase"};
inline constexpr Cause kStillPlaying{"stillPlaying", "wrong-phase"};
inline constexpr Cause kGameOver{"gameOver", "wrong-phase"};
inline constexpr Cause kEndedByPlayers{"endedByPlayers", "wrong-phase"};
inline constexpr Cause kNothingToUndo{"nothingToUndo", "nothing-to-undo"};
inline constexpr Cause kHintOutOfTurn{"hintOutOfTurn", "wrong-phase"};
inline constexpr Cause kResigningForComputer{"resigningForComputer", "invalid-argument"};
inline constexpr Cause kNoSearchPending{"noSearchPending", "wrong-phase"};
inline constexpr Cause kFriendToMove{"friendToMove", "friend-to-move"};
inline constexpr Cause kNotWithFriend{"notWithFriend", "wrong-phase"};
inline constexpr Cause kNoClock{"noClock", "wrong-phase"};
inline constexpr Cause kBadSavedGame{"badSavedGame", "invalid-saved-game"};

// How a game is started
inline constexpr Cause kBadStartNumber{"badStartNumber", "invalid-argument"};
inline constexpr Cause kMisplacedStartNumber{"misplacedStartNumber", "invalid-argument"};
inline constexpr Cause kMisplacedSide{"misplacedSide", "invalid-argument"};
inline constexpr Cause kUnknownOpponent{"unknownOpponent", "invalid-argument"};
inline constexpr Cause kUnknownOdds{"unknownOdds", "invalid-argument"};
inline constexpr Cause kMisplacedOdds{"misplacedOdds", "invalid-argument"};
inline constexpr Cause kBadTimeControl{"badTimeControl", "invalid-argument"};

}  // namespace malpan::cause
