#pragma once

#include <optional>

#include "api/cpp/malpan.hpp"
#include "game/record.hpp"
#include "messages/wording.hpp"
#include "rules/outcome.hpp"

// Between the installed header's types and the engine's, which are free to change. `toEngine`
// throws `std::out_of_range` for a number that was cast to an enumeration without being one of its
// values.
namespace malpan::chess {

RuleSet toEngine(Rules rules);
malpan::Side toEngine(Side side);
malpan::PieceKind toEngine(PieceKind kind);
malpan::Language toEngine(Language language);
EndReason toEngine(Reason reason);

Rules toPublic(RuleSet rules);
Side toPublic(malpan::Side side);
PieceKind toPublic(malpan::PieceKind kind);
Reason toPublic(EndReason reason);
Square toPublic(malpan::Square square);
Piece toPublic(malpan::Piece piece);
Move toPublic(const Ply& ply);
Outcome toPublic(const malpan::Outcome& outcome);
Error toPublic(const malpan::Error& error);

template <class Value>
auto toPublic(const std::optional<Value>& value) {
  return value ? std::optional(toPublic(*value)) : std::nullopt;
}

/// Squares are often computed, so one that is off the board is an ordinary refusal.
malpan::Result<malpan::Square> locate(Square square);

}  // namespace malpan::chess
