#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "coach/material.hpp"
#include "coach/tactic.hpp"
#include "game/record.hpp"

namespace malpan {

enum class ReasonKind : std::uint8_t {
  AllowsMate,
  LosesMaterial,
  AllowsStalemate,
  MissedMate,
  MissedMaterial,
};

inline constexpr std::array kReasonKinds{ReasonKind::AllowsMate, ReasonKind::LosesMaterial,
                                         ReasonKind::AllowsStalemate, ReasonKind::MissedMate,
                                         ReasonKind::MissedMaterial};

std::string_view nameOf(ReasonKind kind);

constexpr bool isMissed(ReasonKind kind) {
  return kind == ReasonKind::MissedMate || kind == ReasonKind::MissedMaterial;
}

/// Why a move is bad. Only `proveReason` makes one, so it holds nothing that its line does not
/// show.
struct Reason {
  ReasonKind kind;
  /// From `startOfProof`.
  std::vector<Move> line;
  std::optional<Tactic> tactic{};
  /// What the side that begins the line comes out with, counted from before the move.
  ByKind<int> pieces{};
  Points points = 0;
};

/// The position after the move, or before it for something missed.
Position startOfProof(const Ply& ply, ReasonKind kind);

/// Nothing unless the line, which must be legal, ends in what `kind` says.
std::optional<Reason> proveReason(const Ply& ply, ReasonKind kind, std::vector<Move> line);

}  // namespace malpan
