#pragma once

#include <string>
#include <string_view>

#include "rules/validation.hpp"

namespace malpan {

/// The counters stop here, so that every FEN that is written can be read.
inline constexpr int kMaxFenCounter = 999'999;

/// Reads FEN, X-FEN and Shredder-FEN, with or without the two counters, and a line of EPD.
Result<Setup> parseFen(std::string_view text);

/// `parseFen`, then `validate`.
Result<ValidSetup> readFen(std::string_view text, RuleSet rules);

/// `parseFen`, then `validateNew`.
Result<ValidSetup> readNewFen(std::string_view text, RuleSet rules);

/// `readFen`, or the usual start if there is no text.
Result<ValidSetup> readStart(const std::optional<std::string>& fen, RuleSet rules);

/// Writes the rights as they are claimed, real or not.
std::string writeFen(const Setup& setup);

/// Writes Chess960 castling as X-FEN.
std::string writeFen(const Position& position);

}  // namespace malpan
