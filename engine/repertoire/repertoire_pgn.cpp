#include "repertoire/repertoire_pgn.hpp"

#include <algorithm>

namespace malpan {
namespace {

/// An author shows a move with "?" or "??" in order to warn of it. One with "?!" may be a gambit.
bool isWarnedOf(const Notes& notes) {
  return std::ranges::any_of(notes.nags, [](Nag nag) { return nag == 2 || nag == 4; });
}

}  // namespace

MovesOfGame movesOfGame(const MoveTree& tree, Side side) {
  MovesOfGame found;
  std::vector<std::pair<NodeId, Position>> open{{kRoot, tree.start()}};
  for (std::size_t done = 0; done < open.size(); ++done) {
    const auto [id, position] = open[done];
    const std::string epd = epdOf(position);
    for (const bool takesWarned : {false, true}) {
      for (auto child = tree.firstChild(id); child; child = tree.nextSibling(*child)) {
        const bool isWarned = position.sideToMove() == side && isWarnedOf(tree.notes(*child));
        if (isWarned != takesWarned) continue;
        const Move move = tree.move(*child);
        if (move == kNoMove) {
          ++found.passes;
          continue;
        }
        found.moves.push_back({.epd = epd, .move = move, .node = *child});
        open.emplace_back(*child, position.after(move));
      }
    }
  }
  return found;
}

RepertoireGame gameOfRepertoire(const Repertoire& repertoire) {
  RepertoireGame written{.game = {.tags = {}, .tree = MoveTree(repertoire.position(kUsualStart))}};
  written.game.tags.set("Orientation", repertoire.side() == Side::White ? "white" : "black");
  const Routes routes = repertoire.routes();
  ByPosition<NodeId> nodes(repertoire.size());
  for (const PositionId id : routes.positions()) {
    for (const auto [move, next] : repertoire.moves(id)) {
      const NodeId node = written.game.tree.append(nodes[id], move);
      written.moves.push_back({.epd = repertoire.epd(id), .move = move, .node = node});
      if (next != kUsualStart && routes.before(next) == id) nodes[next] = node;
    }
  }
  return written;
}

}  // namespace malpan
