#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "rules/position.hpp"

namespace malpan {

/// What SAN, long algebraic or UCI text says of a move that is not castling.
struct MovePattern {
  /// Nothing for a pawn, and for any piece when both squares are given.
  std::optional<PieceKind> kind{};
  std::optional<File> fromFile{};
  std::optional<Rank> fromRank{};
  bool captures = false;
  Square to;
  std::optional<PieceKind> promotion{};

  std::optional<Square> from() const {
    if (!fromFile || !fromRank) return std::nullopt;
    return Square(*fromFile, *fromRank);
  }
};

/// A move as written, before any position is looked at.
using MoveText = std::variant<MovePattern, Wing>;

/// Case matters: "bxc4" is a pawn's move and "Bxc4" a bishop's. Check marks and the like are
/// passed over.
std::optional<MoveText> parseMoveText(std::string_view word);

/// The one legal move that fits, or why none or several do.
Result<Move> resolveMove(const Position& position, const MoveText& text);

}  // namespace malpan
