#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explorer/move_stats.hpp"
#include "pgn/pgn_game.hpp"

namespace malpan {

/// Where a game first has a position.
struct GameAtPly {
  int game;
  int ply;

  bool operator==(const GameAtPly&) const = default;
};

/// Some of an explorer's games: a byte for each, not zero if it is among them. Nothing is all.
using GameMask = std::optional<std::string_view>;

/// The main lines of games, indexed by position. Games are numbered from 0, as they are added.
class Explorer {
 public:
  static constexpr int kUsualPlies = 40;

  /// It takes so many plies of each game.
  explicit Explorer(int plies = kUsualPlies) : plies_(plies) {}

  int size() const { return static_cast<int>(games_.size()); }

  /// Refuses only what there is no memory for.
  Result<Done> add(const PgnGame& game);
  /// Takes a number for a game whose start is not known.
  void addBlank();
  /// Takes back the games that were added last.
  void shrinkTo(int games);

  /// Most played first. A game counts once for each move that it played there. No null move does.
  std::vector<MoveStats> at(const Position& position, GameMask among = {}) const;
  /// The games that have the position, if only at their end, in the order of their numbers.
  std::vector<GameAtPly> gamesAt(const Position& position, GameMask among = {}) const;

  /// One game as it is indexed, which `restore` takes without replaying it.
  std::string save(int game) const;
  /// False, with nothing added, if it is damaged or another release's, or there is no memory.
  bool restore(std::string_view saved);

 private:
  enum class Winner : std::uint8_t { Unknown, White, Nobody, Black };

  /// 48 bits of a position's key, and the move played there. It is `kNoMove` at a game's end.
  struct Step {
    std::uint32_t keyLow;
    std::uint16_t keyHigh;
    Move move;
  };
  struct LinkedStep : Step {
    /// The step before it in its bucket, counting from 1.
    std::uint32_t earlier;
  };
  struct IndexedGame {
    std::uint32_t firstStep;
    Winner winner;
  };
  struct Visit {
    GameAtPly place;
    Move move;
  };

  Result<Done> makeRoom(std::size_t steps);
  void append(Step step);
  std::uint32_t& bucketOf(const Step& step) {
    return buckets_[step.keyLow & (buckets_.size() - 1)];
  }
  /// The latest first, so those of one game stand together.
  std::vector<Visit> visitsTo(const Position& position, GameMask among) const;

  int plies_;
  std::vector<IndexedGame> games_;
  /// A vector would hold them twice while it grew, and wasm never gives memory back.
  std::deque<LinkedStep> steps_;
  /// The last step of each, counting from 1. Their number is a power of two.
  std::vector<std::uint32_t> buckets_{0};
};

}  // namespace malpan
