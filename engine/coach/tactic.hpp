#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "rules/position.hpp"

// Names what a line does. Nothing here searches: a motif is found only if the line carries it out.
namespace malpan {

enum class Motif : std::uint8_t {
  HangingPiece,
  Exchange,
  Fork,
  Pin,
  Skewer,
  DiscoveredAttack,
  Promotion,
  BackRankMate,
  HangingKing,
};

std::string_view nameOf(Motif motif);

struct Tactic {
  Motif motif;
  /// How many of the line's moves it takes to show.
  std::size_t plies;
  /// The piece that carries it out.
  PlacedPiece piece;
  /// The piece that is taken, forked, pinned, skewered or uncovered against; or a new piece.
  PlacedPiece target;
  /// The other prong of a fork, or what stands behind a pin or a skewer.
  std::optional<PieceKind> second{};
};

/// For a line that wins material, counted from `base`, for the side that begins it.
std::optional<Tactic> findTactic(const Board& base, const Position& start,
                                 std::span<const Move> line);

/// For a line that ends in mate, or with the capture of the king.
std::optional<Tactic> findMatingTactic(const Position& start, std::span<const Move> line);

}  // namespace malpan
