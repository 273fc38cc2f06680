#pragma once

#include <optional>
#include <string_view>

#include "board/piece.hpp"
#include "rules/error.hpp"
#include "rules/outcome.hpp"
#include "rules/rule_set.hpp"

// The names that commands and programs use. They never change and are not translated.
namespace malpan {

std::string_view nameOf(Side side);
std::string_view nameOf(PieceKind kind);
std::string_view nameOf(RuleSet rules);
std::string_view nameOf(EndReason reason);

/// Upper case, as in SAN.
char letterOf(PieceKind kind);

/// Takes either case.
std::optional<PieceKind> kindOfLetter(char letter);

/// Either side's symbol, such as ♘ or ♞.
std::optional<PieceKind> kindOfFigurine(char32_t symbol);

Result<Square> readSquare(std::string_view name);
Result<Side> readSide(std::string_view name);

/// Also takes "KingCapture", "king capture", "chess-960" and "960".
Result<RuleSet> readRuleSet(std::string_view name);

}  // namespace malpan
