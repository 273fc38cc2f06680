#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kComputerToMove{"computerToMove", "computer-to-move"};
inline constexpr Cause kEmptyCommand{"emptyCommand", "empty-command"};
inline constexpr Cause kUnknownCommand{"unknownCommand", "unknown-command"};
inline constexpr Cause kCommandInHangul{"commandInHangul", "unknown-command"};
inline constexpr Cause kQuitOutsideTerminal{"quitOutsideTerminal", "unknown-command"};

}  // namespace malpan::cause
