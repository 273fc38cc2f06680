#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

// Names what a line does. Nothing here searches: a motif is found only if the line carries it out.
namespace malpan {

/// The comments say what a `Tactic` has as its piece, its target and its second piece.
enum class Motif : std::uint8_t {
  HangingPiece,         // the taker; the taken
  LoosePawn,            // likewise
  Exchange,             // the same, of the first capture
  Fork,                 // the forker; the two prongs
  DoubleAttack,         // likewise, where the prong that falls is a pawn
  Pin,                  // the pinner; the pinned; what stands behind it
  Skewer,               // likewise
  DiscoveredAttack,     // the uncovered piece; what it attacks
  DoubleCheck,          // the moved piece; the king; the other checker
  TrappedPiece,         // an attacker; the trapped
  Deflection,           // the moved piece; the defender; what it leaves, or the piece that gets in
  Attraction,           // the bait; the lured piece, where it arrives
  RemovingTheDefender,  // the taker; the defender; what it guarded
  InBetweenMove,        // the moved piece; what is taken afterwards
  Promotion,            // the pawn; the new piece
  RunawayPawn,          // likewise, when it takes four moves or more
  BackRankMate,         // the checker; the king
  SmotheredMate,        // likewise
  HangingKing,          // likewise
  IgnoredThreat,        // the piece that threatens, where it stands and where it goes
};

/// They are stored.
inline constexpr std::array<std::string_view, 20> kMotifNames{"hanging-piece",
                                                              "loose-pawn",
                                                              "exchange",
                                                              "fork",
                                                              "double-attack",
                                                              "pin",
                                                              "skewer",
                                                              "discovered-attack",
                                                              "double-check",
                                                              "trapped-piece",
                                                              "deflection",
                                                              "attraction",
                                                              "removing-the-defender",
                                                              "in-between-move",
                                                              "promotion",
                                                              "runaway-pawn",
                                                              "back-rank",
                                                              "smothered-mate",
                                                              "hanging-king",
                                                              "ignored-threat"};

constexpr std::string_view nameOf(Motif motif) {
  return kMotifNames[static_cast<std::size_t>(motif)];
}

constexpr bool isHanging(Motif motif) {
  return motif == Motif::HangingPiece || motif == Motif::LoosePawn;
}

struct Tactic {
  Motif motif;
  /// How many of the line's moves it takes to show.
  std::size_t plies;
  PlacedPiece piece;
  PlacedPiece target;
  std::optional<PlacedPiece> second{};
};

/// For a line that wins material, or the game, for the side that begins it. The one to tell comes
/// first. `earlier` is the board before the move that led to `start`, or its own if that is
/// unknown.
std::vector<Tactic> findTactics(const Board& earlier, const Position& start,
                                std::span<const Move> moves);

}  // namespace malpan
