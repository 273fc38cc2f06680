#pragma once

#include <map>
#include <string>

#include "coach/chances.hpp"
#include "tools/match/uci_engine.hpp"

namespace malpan {

/// An outside engine's view of positions, each searched afresh to one depth.
class Judge {
 public:
  /// What it finds is kept in `file`, for the next run.
  Judge(const std::string& command, int depth, std::string file);

  struct Opinion {
    Centipawns value;
    std::string move;
  };

  /// The position must have a move.
  TextResult<Opinion> opinionOf(const Position& position, int depth);

  /// The Win% that a move gives away, as a review has it: nothing if it is the engine's own.
  TextResult<Percent> lossOf(const Position& position, Move move);

  TextResult<Done> save() const;

 private:
  UciEngine engine_;
  std::string command_;
  int depth_;
  std::string file_;
  /// By the command, the depth and the FEN.
  std::map<std::string, Opinion> known_;
};

}  // namespace malpan
