#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/alpha_beta.hpp"
#include "search/tablebase.hpp"

namespace malpan {

/// The moves of the position being searched, best first, and their search to one depth.
class Root {
 public:
  /// The position must outlive it, and have a move to make. The tablebase may be left out.
  Root(const Position& position, const SearchRequest& request, const Skill& skill, Move previous,
       const Tablebase* tablebase);

  /// Returns whether the depth was finished. If not, the best move is still one to trust, and
  /// another call goes on from there.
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
    /// Its line is exact, and needs no search.
    bool isSolved = false;
    std::uint64_t nodes = 0;
  };

  /// How far the search for one line has got.
  struct Aspiration {
    Window window;
    Centipawns margin;
    int failHighs = 0;
    /// The move in hand, and the most that those before it are worth.
    std::size_t next;
    Centipawns best = -kInfinity;
  };

  Aspiration aspirationFor(int depth) const;
  /// Returns whether the last value was outside the window, which is then widened for another try.
  bool widen(Aspiration& aspiration) const;
  /// Brings the best of the moves that have no line yet to the front of them.
  void searchMoves(int depth, Aspiration& aspiration, AlphaBeta& alphaBeta,
                   const SearchStack& stack, const TimeManager& time);
  void promote(std::size_t from, std::size_t to);

  const Position& position_;
  std::vector<RootMove> moves_;
  std::size_t lineCount_;
  /// At the depth in hand.
  std::size_t linesDone_ = 0;
  std::optional<Aspiration> aspiration_;
};

}  // namespace malpan
