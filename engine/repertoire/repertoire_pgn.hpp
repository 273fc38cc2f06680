#pragma once

#include <string>
#include <vector>

#include "pgn/pgn_game.hpp"
#include "repertoire/repertoire.hpp"

namespace malpan {

struct MoveOfGame {
  /// Of the position that it is made in.
  std::string epd;
  Move move;
  NodeId node;
};

struct MovesOfGame {
  /// A position's are in the game's order, but the side's own that are marked as bad come last.
  std::vector<MoveOfGame> moves{};
  /// Null moves. No game reaches what follows one, so that is left out.
  int passes = 0;
};

/// The main line and every variation, as `side`'s repertoire would take them.
MovesOfGame movesOfGame(const MoveTree& tree, Side side);

/// One game in which each position's moves stand once, with `moves` to annotate it by. A line that
/// transposes stops there.
struct RepertoireGame {
  PgnGame game;
  std::vector<MoveOfGame> moves{};
};

RepertoireGame gameOfRepertoire(const Repertoire& repertoire);

}  // namespace malpan
