#include "repertoire/drill.hpp"

#include <algorithm>
#include <map>

namespace malpan {
namespace {

/// Of a move of the player's that is not the first. What follows it is drilled late.
constexpr double kOddsOfSecondChoice = 0.01;

/// Of each move of the position. Each has a game added, so that none is impossible.
std::vector<double> oddsOfMoves(const Repertoire& repertoire, const Opposition& opposition,
                                PositionId id) {
  const std::span<const PreparedMove> moves = repertoire.moves(id);
  std::vector<double> odds(moves.size(), kOddsOfSecondChoice);
  if (moves.empty()) return odds;
  if (repertoire.isOwn(id)) {
    odds.front() = 1;
    return odds;
  }
  const Replies replies = opposition.repliesIn(repertoire.position(id));
  const double games = replies.games + static_cast<double>(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    odds[i] = (replies.gamesWith(moves[i].move) + 1) / games;
  }
  return odds;
}

/// Dijkstra's search, so the positions are in the order of their odds.
Routes likeliestRoutes(const Repertoire& repertoire, const Opposition& opposition) {
  Routes routes(repertoire.size());
  std::multimap<double, std::pair<PositionId, PreparedMove>, std::greater<>> open;
  const auto expand = [&](PositionId id, double odds) {
    const std::vector<double> shares = oddsOfMoves(repertoire, opposition, id);
    for (std::size_t i = 0; i < shares.size(); ++i) {
      open.emplace(odds * shares[i], std::pair(id, repertoire.moves(id)[i]));
    }
  };
  expand(kUsualStart, 1);
  while (!open.empty()) {
    const auto [odds, step] = *open.begin();
    open.erase(open.begin());
    if (routes.add(step.first, step.second)) expand(step.second.next, odds);
  }
  return routes;
}

ByPosition<bool> positionsAfter(const Repertoire& repertoire, PositionId root) {
  ByPosition<bool> isAfter(repertoire.size());
  for (std::vector<PositionId> open{root}; !open.empty();) {
    const PositionId id = open.back();
    open.pop_back();
    if (std::exchange(isAfter[id], true)) continue;
    for (const PreparedMove move : repertoire.moves(id)) open.push_back(move.next);
  }
  return isAfter;
}

}  // namespace

std::optional<DrillLine> nextDrillLine(const Repertoire& repertoire, const Opposition& opposition,
                                       const ByPosition<Need>& needs, PositionId root) {
  const Routes routes = likeliestRoutes(repertoire, opposition);
  const ByPosition<bool> isAfterRoot = positionsAfter(repertoire, root);
  std::optional<PositionId> next;
  ByPosition<bool> leadsToWanted(repertoire.size());
  for (const PositionId id : routes.positions()) {
    const bool isAsked = repertoire.isOwn(id) && !repertoire.moves(id).empty();
    if (!isAsked || needs[id] != Need::Wanted || !isAfterRoot[id]) continue;
    if (!next) next = id;
    for (PositionId up = id; !std::exchange(leadsToWanted[up], true);) up = routes.before(up);
  }
  if (!next) return std::nullopt;

  DrillLine line{.moves = routes.lineTo(*next), .known = 0};
  line.known = line.moves.size();
  ByPosition<bool> isPassed(repertoire.size());
  while (next) {
    isPassed[*next] = true;
    const PreparedMove own = repertoire.moves(*next).front();
    line.moves.push_back(own.move);
    next.reset();

    const std::vector<double> odds = oddsOfMoves(repertoire, opposition, own.next);
    std::pair best{false, 0.0};
    Move chosen = kNoMove;
    for (std::size_t i = 0; i < odds.size(); ++i) {
      const auto [reply, id] = repertoire.moves(own.next)[i];
      if (repertoire.moves(id).empty() || isPassed[id] || needs[id] == Need::Unseen) continue;
      if (const std::pair worth{leadsToWanted[id], odds[i]}; worth > best) {
        best = worth;
        chosen = reply;
        next = id;
      }
    }
    if (next) line.moves.push_back(chosen);
  }
  return line;
}

}  // namespace malpan
