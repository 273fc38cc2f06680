#include "rules/perft.hpp"

#include "rules/causes.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

std::uint64_t countPaths(const Position& position, int depth) {
  if (depth == 0) return 1;
  if (depth == 1) return static_cast<std::uint64_t>(countMoves(position));
  std::uint64_t nodes = 0;
  for (const Move move : MoveList(position)) {
    const Position next = position.after(move);
    nodes +=
        depth == 2 ? static_cast<std::uint64_t>(countMoves(next)) : countPaths(next, depth - 1);
  }
  return nodes;
}

}  // namespace

Result<std::uint64_t> perft(const Position& position, int depth, const PerftListener& listener) {
  if (depth < 0) return Error{cause::kBadDepth, {.number = kMaxPerftDepth}};
  if (depth > kMaxPerftDepth) return Error{cause::kDepthTooLarge, {.number = kMaxPerftDepth}};
  if (depth == 0) return std::uint64_t{1};

  const MoveList moves(position);
  std::uint64_t total = 0;
  int done = 0;
  for (const Move move : moves) {
    const PerftProgress progress{.move = move,
                                 .nodes = countPaths(position.after(move), depth - 1),
                                 .movesDone = ++done,
                                 .moveCount = static_cast<int>(moves.size())};
    total += progress.nodes;
    if (listener && !listener(progress)) return Error{cause::kStopped};
  }
  return total;
}

}  // namespace malpan
