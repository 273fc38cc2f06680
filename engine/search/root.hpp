#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/tree.hpp"

namespace malpan {

/// The moves of the position being searched, best first, and their search to one depth.
class Root {
 public:
  /// There must be a move to make.
  Root(const Position& position, const SearchRequest& request, const Mind& mind, Move previous);

  /// Returns whether the depth was finished. If not, the best move is still one to trust.
  bool search(int depth, Tree& tree, const Path& path, const Budget& budget);

  std::vector<Line> lines() const;
  Move bestMove() const { return choices_.front().move; }
  Centipawns bestValue() const { return choices_.front().line.value; }
  bool isForced() const { return choices_.size() == 1; }

  /// The part of all nodes that went on the best move, in per cent. High means an easy choice.
  int effortOnBest() const;

 private:
  struct Choice {
    Move move;
    Centipawns fancy = 0;
    Line line{};
    std::uint64_t nodes = 0;
  };

  /// Brings the best of the choices from `first` on to `first`, and returns what it is worth.
  Centipawns searchFrom(std::size_t first, int depth, Window window, Tree& tree, const Path& path,
                        const Budget& budget);
  void promote(std::size_t from, std::size_t to);

  Position position_;
  std::vector<Choice> choices_;
  std::size_t lineCount_;
  /// At the depth in hand. A search that is resumed goes on from the next.
  std::size_t linesDone_ = 0;
};

}  // namespace malpan
