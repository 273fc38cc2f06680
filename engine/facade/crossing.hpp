#pragma once

#include <optional>

#include "facade/malpan.hpp"
#include "game/record.hpp"
#include "messages/wording.hpp"
#include "rules/outcome.hpp"

// Between the installed header's types and the engine's, which are free to change. `inward` throws
// `std::out_of_range` for a number that was cast to an enumeration without being one of its values.
namespace malpan::chess {

RuleSet inward(Rules rules);
malpan::Side inward(Side side);
malpan::PieceKind inward(PieceKind kind);
malpan::Language inward(Language language);
EndReason inward(Reason reason);

Rules outward(RuleSet rules);
Side outward(malpan::Side side);
PieceKind outward(malpan::PieceKind kind);
Reason outward(EndReason reason);
Square outward(malpan::Square square);
Piece outward(malpan::Piece piece);
Move outward(const Ply& ply);
Outcome outward(const malpan::Outcome& outcome);
Error outward(const malpan::Error& error);

template <class Value>
auto outward(const std::optional<Value>& value) {
  return value ? std::optional(outward(*value)) : std::nullopt;
}

/// Squares are often computed, so one that is off the board is an ordinary refusal.
malpan::Result<malpan::Square> locate(Square square);

}  // namespace malpan::chess
