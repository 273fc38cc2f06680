#include "repertoire/repertoire.hpp"

#include <algorithm>

#include "notation/fen.hpp"

namespace malpan {

std::string epdOf(const Position& position) {
  std::string fen = writeFen(position);
  fen.resize(fen.rfind(' ', fen.rfind(' ') - 1));
  return fen;
}

std::vector<Move> Routes::lineTo(PositionId id) const {
  std::vector<Move> line;
  for (; id != kUsualStart; id = before(id)) line.push_back(steps_[id].move);
  std::ranges::reverse(line);
  return line;
}

bool Routes::add(PositionId from, PreparedMove move) {
  if (reaches(move.next)) return false;
  steps_[move.next] = {.isReached = true, .before = from, .move = move.move};
  positions_.push_back(move.next);
  return true;
}

Repertoire::Repertoire(Side side) : side_(side) {
  add(readStart(std::nullopt, RuleSet::Standard)->position);
}

std::optional<PositionId> Repertoire::find(std::string_view epd) const {
  const auto found = ids_.find(epd);
  return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<PositionId> Repertoire::findPrepared(const Position& position) const {
  const std::optional<PositionId> id = find(position);
  return id && !moves(*id).empty() ? id : std::nullopt;
}

bool Repertoire::hasMove(PositionId id, Move move) const {
  return std::ranges::count(moves(id), move, &PreparedMove::move) > 0;
}

void Repertoire::set(const Position& position, std::span<const Move> moves) {
  std::vector<PreparedMove> prepared;
  prepared.reserve(moves.size());
  for (const Move move : moves) prepared.push_back({move, add(position.after(move))});
  const auto index = static_cast<std::size_t>(add(position));
  nodes_[index].moves = std::move(prepared);
}

Routes Repertoire::routes() const {
  Routes routes(size());
  for (std::size_t done = 0; done < routes.positions().size(); ++done) {
    const PositionId id = routes.positions()[done];
    for (const PreparedMove move : moves(id)) routes.add(id, move);
  }
  return routes;
}

PositionId Repertoire::add(const Position& position) {
  const auto [entry, isNew] = ids_.emplace(epdOf(position), static_cast<PositionId>(size()));
  if (isNew) nodes_.push_back({.position = position, .epd = entry->first});
  return entry->second;
}

}  // namespace malpan
