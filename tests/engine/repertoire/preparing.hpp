#pragma once

#include <map>

#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "repertoire/repertoire_pgn.hpp"
#include "repertoire/replies.hpp"
#include "repertoire/saved_repertoire.hpp"
#include "support.hpp"

namespace malpan {

inline Record recordAfter(const std::string& movetext) {
  const MoveTree tree = readGame(movetext + " *").tree;
  return tree.recordTo(tree.endOfLine(kRoot));
}

inline Repertoire repertoireOf(Side side, const std::string& movetext) {
  std::map<std::string, std::string> positions;
  for (const MoveOfGame& each : movesOfGame(readGame(movetext + " *").tree, side).moves) {
    positions[each.epd] += writeUci(each.move, RuleSet::Standard) + ' ';
  }
  Repertoire repertoire(side);
  for (const auto& [epd, moves] : positions) restorePositions(repertoire, epd + '\t' += moves);
  return repertoire;
}

inline PositionId idAfter(const Repertoire& repertoire, const std::string& movetext) {
  return present(repertoire.find(recordAfter(movetext).current()));
}

inline std::string sanOfLine(const std::vector<Move>& moves) {
  const Record record(positionOf(kStartFen), moves);
  std::vector<std::string> names;
  for (const Ply& ply : record.plies()) names.push_back(writeSan(ply.position, ply.move));
  return join(names, " ");
}

class GivenOpposition final : public Opposition {
 public:
  /// Of a hundred games after `movetext`.
  GivenOpposition& after(const std::string& movetext, const std::map<std::string, int>& games) {
    const Position position = recordAfter(movetext).current();
    Replies& replies = replies_[epdOf(position)] = {.games = 100};
    for (const auto& [san, count] : games) {
      replies.moves.push_back({.move = moveOf(position, san), .games = count});
    }
    return *this;
  }

  Replies repliesIn(const Position& position) const override {
    const auto found = replies_.find(epdOf(position));
    return found == replies_.end() ? Replies() : found->second;
  }

 private:
  std::map<std::string, Replies> replies_;
};

}  // namespace malpan
