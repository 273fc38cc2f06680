#include "study/stars.hpp"

#include <algorithm>
#include <set>

#include "notation/typed_move.hpp"
#include "rules/move_list.hpp"
#include "search/zobrist.hpp"
#include "study/causes.hpp"

namespace malpan {
namespace {

constexpr std::size_t kMostStarPositions = 50'000;

/// The other side passes, which it cannot do in check. A pawn promotes only on a star, or it could
/// always come back for one that it has missed.
std::optional<Position> afterOwnMove(const Position& position, Move move, Bitboard stars) {
  if (move.promotion() && !stars.contains(move.to())) return std::nullopt;
  const Position next = position.after(move);
  return next.isInCheck() ? std::nullopt : std::optional(next.afterNullMove());
}

/// Breadth first. Empty if there is none, and nothing if that is not known.
std::optional<std::vector<Move>> wayToStars(const Position& start, Bitboard stars) {
  struct Visit {
    Position position;
    Bitboard stars;
    Move move;
    std::size_t from;
  };
  std::vector<Visit> visits{{start, stars, kNoMove, 0}};
  std::set<Key> seen;
  for (std::size_t at = 0; at < visits.size(); ++at) {
    if (visits.size() > kMostStarPositions) return std::nullopt;
    const Visit visit = visits[at];
    for (const Move move : MoveList(visit.position)) {
      const std::optional<Position> next = afterOwnMove(visit.position, move, visit.stars);
      const Bitboard left = visit.stars - move.to();
      if (!next || !seen.insert(Zobrist(*next).key() ^ left.bits()).second) continue;
      visits.push_back({*next, left, move, at});
      if (left.any()) continue;
      std::vector<Move> way;
      for (std::size_t step = visits.size() - 1; step > 0; step = visits[step].from) {
        way.insert(way.begin(), {visits[step].move, kNoMove});
      }
      return way;
    }
  }
  return std::vector<Move>();
}

}  // namespace

Result<std::vector<Move>> readMovesToStars(const Position& start,
                                           std::span<const std::string> texts) {
  std::vector<Move> moves;
  Position position = start;
  for (const std::string& text : texts) {
    const bool passes = moves.size() % 2 == 1;
    if (passes && position.isInCheck()) return Error{cause::kNoWayToStars};
    const Result<Move> move = passes ? kNoMove : readMove(position, text);
    if (!move) return move.error();
    moves.push_back(*move);
    position = position.afterRecorded(*move);
  }
  return moves;
}

Bitboard starsLeft(const Exercise& exercise) {
  Bitboard stars = exercise.stars;
  for (const Move move : exercise.record.moves()) {
    if (move != kNoMove) stars -= move.to();
  }
  return stars;
}

std::vector<Move> shortestWayToStars(const Exercise& exercise) {
  const Bitboard stars = starsLeft(exercise);
  if (stars.none()) return {};
  return wayToStars(exercise.position(), stars).value_or(std::vector<Move>());
}

Attempt judgeStars(const Exercise& exercise, Move move) {
  const Bitboard left = starsLeft(exercise) - move.to();
  if (left.none()) return {Verdict::Solved};
  const std::optional<Position> next = afterOwnMove(exercise.position(), move, starsLeft(exercise));
  if (!next || wayToStars(*next, left) == std::vector<Move>()) return {Verdict::Wrong};
  return {Verdict::Right, kNoMove};
}

}  // namespace malpan
