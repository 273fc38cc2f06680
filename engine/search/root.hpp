#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/alpha_beta.hpp"

namespace malpan {

/// The moves of the position being searched, best first, and their search to one depth.
class Root {
 public:
  /// There must be a move to make.
  Root(const Position& position, const SearchRequest& request, const Skill& skill, Move previous);

  /// Returns whether the depth was finished. If not, the best move is still one to trust.
  bool search(int depth, AlphaBeta& alphaBeta, const SearchStack& stack, const TimeManager& time);

  std::vector<PvLine> lines() const;
  Move bestMove() const { return moves_.front().move; }
  Centipawns bestValue() const { return moves_.front().line.value; }
  bool isForced() const { return moves_.size() == 1; }

  /// The part of all nodes that went on the best move, in per cent. High means an easy choice.
  int bestMoveNodeShare() const;

 private:
  struct RootMove {
    Move move;
    Centipawns rootNoise = 0;
    PvLine line{};
    std::uint64_t nodes = 0;
  };

  /// Brings the best of the moves from `first` on to `first`, and returns what it is worth.
  Centipawns searchFrom(std::size_t first, int depth, Window window, AlphaBeta& alphaBeta,
                        const SearchStack& stack, const TimeManager& time);
  void promote(std::size_t from, std::size_t to);

  Position position_;
  std::vector<RootMove> moves_;
  std::size_t lineCount_;
  /// At the depth in hand. A search that is resumed goes on from the next.
  std::size_t linesDone_ = 0;
};

}  // namespace malpan
