#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rules/position.hpp"
#include "search/centipawns.hpp"

// What a side has, or suffers from, in a position. docs/dev/coach.md defines each.
namespace malpan {

enum class Feature : std::uint8_t {
  ExposedKing,
  LostCastling,
  UncastledKing,
  KingAttack,
  MateThreat,
  DevelopmentLead,
  UndevelopedPiece,
  AttackedPiece,
  PinnedPiece,
  PassedPawn,
  AdvancedPawn,
  DoubledPawns,
  IsolatedPawn,
  BackwardPawn,
  WeakPawn,
  PawnCentre,
  Space,
  PawnBreak,
  CentralisedKnight,
  Outpost,
  OpenFile,
  SeventhRank,
  BishopPair,
  ShutInPiece,
  PassivePiece,
  KnightOnRim,
  Activity,
  ActiveKing,
  Opposition,
  PawnEnding,
  QueenTrade,
  DrawishEnding,
};

/// They are stored.
inline constexpr std::array<std::string_view, 32> kFeatureNames{
    "exposed-king",  "lost-castling",    "uncastled-king",     "king-attack",
    "mate-threat",   "development-lead", "undeveloped-piece",  "attacked-piece",
    "pinned-piece",  "passed-pawn",      "advanced-pawn",      "doubled-pawns",
    "isolated-pawn", "backward-pawn",    "weak-pawn",          "pawn-centre",
    "space",         "pawn-break",       "centralised-knight", "outpost",
    "open-file",     "seventh-rank",     "bishop-pair",        "shut-in-piece",
    "passive-piece", "knight-on-rim",    "activity",           "active-king",
    "opposition",    "pawn-ending",      "queen-trade",        "drawish-ending"};

constexpr std::string_view nameOf(Feature feature) {
  return kFeatureNames[static_cast<std::size_t>(feature)];
}

/// A feature, as one side has it.
struct Observation {
  /// None if it is absent.
  Bitboard squares{};
  /// A rough worth to that side, so below 0 for a weakness. It only ranks one against another.
  Centipawns worth = 0;
};

/// Both kings must be on the board.
Observation observe(Feature feature, const Position& position, Side side);

}  // namespace malpan
