#pragma once

#include <string>
#include <vector>

#include "base/expected.hpp"
#include "base/random.hpp"
#include "rules/position.hpp"

namespace malpan {

/// Where a game of self-play begins: somewhere in a game that people played, or a few random moves
/// from the usual array, Chess960, an odds game or a bare ending. All have the rules of Chess960,
/// which include the usual array's.
class Starts {
 public:
  /// Takes the standard games of a PGN file, and leaves out the others.
  TextResult<Done> addGames(const std::string& file);
  std::size_t games() const { return games_.size(); }

  /// It has a move to make.
  Position draw(Random& random) const;

 private:
  std::vector<std::vector<Move>> games_;
};

}  // namespace malpan
