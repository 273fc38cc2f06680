#include "repertoire/departure.hpp"

namespace malpan {

std::optional<Departure> departureOf(const Repertoire& repertoire, const Record& game) {
  const bool isUsual = game.start().rules() == RuleSet::Standard &&
                       game.start().repeats(repertoire.position(kUsualStart));
  if (!isUsual || repertoire.moves(kUsualStart).empty()) return std::nullopt;

  const std::vector<Ply>& plies = game.plies();
  std::size_t last = 0;
  PositionId id = kUsualStart;
  for (std::size_t ply = 0; ply <= plies.size(); ++ply) {
    if (ply > 0 && plies[ply - 1].move == kNoMove) break;
    const Position& position = ply < plies.size() ? plies[ply].position : game.current();
    if (const std::optional<PositionId> found = repertoire.findPrepared(position)) {
      last = ply;
      id = *found;
    }
  }

  const auto goesOnAt = [&](std::size_t ply) {
    return ply < plies.size() && plies[ply].move != kNoMove;
  };
  if (!goesOnAt(last)) return Departure{DepartureKind::GameEnd, last};
  if (!repertoire.isOwn(id)) return Departure{DepartureKind::Opponent, last};
  if (!repertoire.hasMove(id, plies[last].move)) {
    return Departure{DepartureKind::Player, last, repertoire.moves(id).front().move};
  }
  return Departure{goesOnAt(last + 1) ? DepartureKind::LineEnd : DepartureKind::GameEnd, last + 1};
}

}  // namespace malpan
