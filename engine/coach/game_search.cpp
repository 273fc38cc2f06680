#include "coach/game_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "rules/move_list.hpp"
#include "rules/outcome.hpp"

namespace malpan {

int occurrencesOfLast(std::span<const Position> positions) {
  int occurrences = 0;
  for (const Position& each : positions) occurrences += each.repeats(positions.back()) ? 1 : 0;
  return occurrences;
}

GameSearch::GameSearch(const Record& record, Searcher& searcher, SearchListener listener)
    : moves_(record.moves()),
      positions_(positionsAlong(record.start(), moves_)),
      searcher_(searcher),
      listener_(std::move(listener)) {}

std::size_t GameSearch::horizonOf(std::size_t ply) const {
  const int reversible = std::min(positions_[ply].halfmoveClock(), kFiftyMovesInPlies);
  std::size_t from = ply;
  while (from > 0 && static_cast<int>(ply - from) < reversible && moves_[from - 1] != kNoMove) {
    --from;
  }
  return from;
}

GameHistory GameSearch::historyAt(std::size_t ply) const {
  std::size_t from = horizonOf(ply);
  if (from > 0 && moves_[from - 1] != kNoMove) --from;
  return {.positions = std::span(positions_).subspan(from, ply - from + 1),
          .moves = std::span(moves_).subspan(from, ply - from)};
}

bool GameSearch::canClaimDraw(std::size_t ply) const {
  return !drawClaims(positions_[ply], occurrencesOfLast(historyAt(ply).positions)).empty();
}

SearchRequest GameSearch::requestAt(std::size_t ply, std::uint64_t nodes) const {
  const std::size_t from = horizonOf(ply);
  SearchRequest request{.start = positions_[from], .limits = {.nodes = nodes}};
  for (std::size_t each = from; each < ply; ++each) request.moves.push_back(moves_[each]);
  return request;
}

PvLine GameSearch::search(std::size_t ply, std::span<const Move> more, std::uint64_t nodes) const {
  SearchRequest request = requestAt(ply, nodes);
  for (const Move move : more) request.moves.push_back(move);
  return searcher_.search(request, listener_).lines.front();
}

PvLine GameSearch::searchSteadily(std::size_t ply, std::uint64_t nodes) const {
  std::optional<Centipawns> mean;
  const auto hear = [&](const SearchReport& report) {
    const Centipawns value = report.lines.front().value;
    mean = (2 * mean.value_or(value) + value) / 3;
    return true;
  };
  PvLine line =
      searcher_.search(requestAt(ply, nodes), {.onDepth = hear, .onProgress = listener_.onProgress})
          .lines.front();
  // A draw, a mate or a leap is something that the last depth has found.
  constexpr Centipawns kWidestSwing = 60;
  const bool isExact = line.value == kDraw || isDecisive(line.value);
  if (mean && !isExact && std::abs(*mean - line.value) < kWidestSwing) {
    line.value = (2 * *mean + line.value) / 3;
  }
  return line;
}

PvLine GameSearch::searchOthers(std::size_t ply, std::uint64_t nodes, Move another) const {
  SearchRequest request = requestAt(ply, nodes);
  for (const Move move : MoveList(positions_[ply])) {
    if (move != moves_[ply] && move != another) request.candidates.push_back(move);
  }
  return searcher_.search(request, listener_).lines.front();
}

PvLine GameSearch::searchAfterPass(std::size_t ply, std::span<const Move> more,
                                   std::uint64_t nodes) const {
  SearchRequest request{.start = positions_[ply].afterNullMove(), .limits = {.nodes = nodes}};
  for (const Move move : more) request.moves.push_back(move);
  return searcher_.search(request, listener_).lines.front();
}

}  // namespace malpan
