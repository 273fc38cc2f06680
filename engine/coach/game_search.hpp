#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/record.hpp"
#include "human/history.hpp"
#include "search/searcher.hpp"

namespace malpan {

/// Searches at any ply of a game, knowing what would be a repetition there.
class GameSearch {
 public:
  /// `listener` hears the progress of each search.
  GameSearch(const Record& record, Searcher& searcher, SearchListener listener = {});

  std::size_t plies() const { return moves_.size(); }
  Ply plyAt(std::size_t ply) const { return {positions_[ply], moves_[ply]}; }
  /// As far back as a position could be repeated, and at least to the move before.
  GameHistory historyAt(std::size_t ply) const;
  const Network* network() const { return searcher_.network(); }

  /// The position that `more` leads to from the one at `ply`.
  PvLine search(std::size_t ply, std::span<const Move> more, std::uint64_t nodes) const;
  /// Its value is a mean of the last few depths', which swings less than the last one's.
  PvLine searchSteadily(std::size_t ply, std::uint64_t nodes) const;
  /// The best of the moves other than the game's and `another`. There must be one.
  PvLine searchOthers(std::size_t ply, std::uint64_t nodes, Move another = kNoMove) const;
  /// As if the side to move passed, and `more` followed. It must not be in check.
  PvLine searchAfterPass(std::size_t ply, std::span<const Move> more, std::uint64_t nodes) const;

  bool canClaimDraw(std::size_t ply) const;

 private:
  /// The earliest position that the one at `ply` could repeat.
  std::size_t horizonOf(std::size_t ply) const;
  SearchRequest requestAt(std::size_t ply, std::uint64_t nodes) const;

  std::vector<Move> moves_;
  std::vector<Position> positions_;
  Searcher& searcher_;
  SearchListener listener_;
};

/// How often the last of the positions has stood.
int occurrencesOfLast(std::span<const Position> positions);

}  // namespace malpan
