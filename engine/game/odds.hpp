#pragma once

#include <optional>
#include <string_view>

#include "rules/setup.hpp"

namespace malpan {

/// Any piece but the king.
Result<PieceKind> readOdds(std::string_view name);

/// A starting array without one of `giver`'s pieces. By custom that is the f-pawn, or the piece
/// nearest the a-file.
Setup withOdds(Setup setup, Side giver, PieceKind kind);

}  // namespace malpan
