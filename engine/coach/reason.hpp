#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "coach/remarks.hpp"
#include "game/record.hpp"
#include "rules/score.hpp"
#include "strategy/feature.hpp"
#include "tactics/tactic.hpp"

namespace malpan {

enum class ReasonKind : std::uint8_t {
  AllowsMate,
  LosesMaterial,
  AllowsStalemate,
  MissedMate,
  MissedMaterial,
  AllowsDraw,
  MissedDraw,
  Positional,
  /// Only an exercise gives it, so no review stores it.
  AllowsDefence,
};

enum class Draw : std::uint8_t { Stalemate, Repetition, PerpetualCheck, FiftyMoves, DeadPosition };

/// What the move did about a feature, set against the best move.
enum class Change : std::uint8_t {
  Brings,   // It is there, and was not before.
  Leaves,   // It is still there.
  GivesUp,  // It is no longer there.
  Misses,   // It is not there, as it was not before.
};

/// They are stored.
inline constexpr std::array<std::string_view, 9> kReasonKindNames{
    "allows-mate", "loses-material", "allows-stalemate", "missed-mate",   "missed-material",
    "allows-draw", "missed-draw",    "positional",       "allows-defence"};
inline constexpr std::array<std::string_view, 5> kDrawNames{
    "stalemate", "repetition", "perpetual-check", "fifty-moves", "dead-position"};
inline constexpr std::array<std::string_view, 4> kChangeNames{"brings", "leaves", "gives-up",
                                                              "misses"};

constexpr std::string_view nameOf(ReasonKind kind) {
  return kReasonKindNames[static_cast<std::size_t>(kind)];
}
constexpr std::string_view nameOf(Draw draw) { return kDrawNames[static_cast<std::size_t>(draw)]; }
constexpr std::string_view nameOf(Change change) {
  return kChangeNames[static_cast<std::size_t>(change)];
}

constexpr bool isMissed(ReasonKind kind) {
  return kind == ReasonKind::MissedMate || kind == ReasonKind::MissedMaterial ||
         kind == ReasonKind::MissedDraw;
}
constexpr bool isAboutMate(ReasonKind kind) {
  return kind == ReasonKind::AllowsMate || kind == ReasonKind::MissedMate;
}
constexpr bool isAboutMaterial(ReasonKind kind) {
  return kind == ReasonKind::LosesMaterial || kind == ReasonKind::MissedMaterial;
}

/// True at the end of a reason's line, and not at the end of the best one.
struct Fact {
  Feature feature;
  Side side;
  Change change;
  /// Where the feature is, or would have been.
  Bitboard squares;
  /// Of the piece on the first of those.
  PieceKind kind;

  bool isPresent() const { return change == Change::Brings || change == Change::Leaves; }
  /// Whether it is about something that the best move does.
  bool isOmission() const { return change == Change::Leaves || change == Change::Misses; }
  bool holdsIn(const Position& position) const {
    return (observe(feature, position, side).squares & squares) ==
           (isPresent() ? squares : Bitboard());
  }
};

/// Why a move is bad. It holds nothing that its line does not show.
struct Reason {
  ReasonKind kind;
  /// From `startOfProof`.
  std::vector<Move> line;
  /// The one to tell comes first.
  std::vector<Tactic> tactics{};
  std::optional<Draw> draw{};
  /// Likewise. Only a positional reason has any.
  std::vector<Fact> facts{};
  /// What the first move of a defence does, if the board shows it.
  std::optional<Purpose> defence{};

  const Tactic* find(Motif motif) const {
    for (const Tactic& tactic : tactics) {
      if (tactic.motif == motif) return &tactic;
    }
    return nullptr;
  }
  bool promotes() const {
    return find(Motif::Promotion) != nullptr || find(Motif::RunawayPawn) != nullptr;
  }
};

/// The position after the move, or before it for something missed.
inline Position startOfProof(const Ply& ply, ReasonKind kind) {
  return isMissed(kind) ? ply.position : ply.position.afterRecorded(ply.move);
}

/// What the side that begins the line comes out with, counted from before the move.
ByKind<int> piecesWon(const Ply& ply, const Reason& reason);
Points pointsWon(const Ply& ply, const Reason& reason);

/// A reason of mate or material, with its tactics named. `earlier` is the board a ply before `ply`.
Reason tacticalReason(const Board& earlier, const Ply& ply, ReasonKind kind,
                      std::vector<Move> line);

}  // namespace malpan
