#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "pgn/tags.hpp"

namespace malpan {

/// Of one game as it is written, in UTF-8.
inline constexpr int kMaxGameMegabytes = 64;
inline constexpr std::size_t kMaxGameBytes = std::size_t{kMaxGameMegabytes} << 20;

/// A game as PGN holds it. Its tree says where it starts and under which rules, whatever the tags
/// say.
struct PgnGame {
  Tags tags;
  MoveTree tree;

  /// "1-0", "0-1", "1/2-1/2" or "*".
  std::string_view result() const;
  /// The same, going by the main line alone: "*" unless it leaves no move to make.
  std::string resultOnBoard() const;
  /// After an edit, brings the result into line with the board, unless it was decided otherwise.
  void followBoard(std::string_view resultOnBoardBefore);

  /// For an edit: it refuses to contradict the tree, or to hold a result that is none.
  Result<Done> setTag(std::string_view name, const std::optional<std::string>& value);
};

/// With the tags that the engine knows. Names and the date are its host's to give.
PgnGame pgnOf(const Game& game);

/// The start that the Variant and FEN tags describe.
Result<RuleSet> readVariant(std::string_view name);
/// `asChess960` stands in for a Variant tag that is missing.
Result<ValidSetup> readStart(const Tags& tags, bool asChess960);

}  // namespace malpan
