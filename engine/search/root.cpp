#include "search/root.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "search/endgame.hpp"
#include "search/evaluation.hpp"

namespace malpan {
namespace {

/// No noise outweighs a mate, or the length of one.
Centipawns plus(Centipawns value, Centipawns rootNoise) {
  return isDecisive(value) ? value : value + rootNoise;
}

Centipawns beyond(Centipawns value, Centipawns margin, int direction) {
  return margin > 1000 || isDecisive(value) ? direction * kInfinity : value + direction * margin;
}

bool capturesKing(const Position& position, Move move) {
  return position.board().of(PieceKind::King).contains(move.to());
}

/// Whether the other side could at once take the king, which only King Capture allows.
bool exposesKing(const Position& position, Move move) {
  return position.after(move).board().kingAttackers(position.sideToMove()).any();
}

Centipawns firstImpression(const Position& position, Move move) {
  if (exposesKing(position, move)) return matedAt(2);
  const Position next = position.after(move);
  const std::optional<Centipawns> known = knownEnding(next);
  return known ? -*known : -evaluate(next);
}

std::vector<Move> movesToConsider(const Position& position, const SearchRequest& request,
                                  const Skill& skill, Move previous) {
  const MoveList legal(position);
  std::vector<Move> all = request.candidates;
  if (all.empty()) all.assign(legal.begin(), legal.end());
  if (skill.seesEverything() || position.isInCheck()) return all;

  std::vector<Move> seen;
  std::vector<Move> missed;
  for (const Move move : all) {
    if (capturesKing(position, move)) return {move};
    if (exposesKing(position, move)) continue;
    (skill.overlooks(position, move, previous, 0) ? missed : seen).push_back(move);
  }
  // Anyone goes on looking until there is some choice.
  constexpr std::size_t kFewest = 4;
  Random random(request.seed);
  while (seen.size() < kFewest && !missed.empty()) {
    const auto found = missed.begin() + random.below(static_cast<int>(missed.size()));
    seen.push_back(*found);
    missed.erase(found);
  }
  return seen.empty() ? all : seen;
}

}  // namespace

Root::Root(const Position& position, const SearchRequest& request, const Skill& skill,
           Move previous, const Tablebase* tablebase)
    : position_(position) {
  const std::size_t longest =
      tablebase != nullptr ? tablebase->longestWithoutRepetition(request.start, request.moves) : 0;
  // Until the first depth is done, the moves stand in the order of a first impression.
  for (const Move move : movesToConsider(position, request, skill, previous)) {
    std::optional<PvLine> exact = longest > 0 ? tablebase->lineOf(position, move) : std::nullopt;
    if (exact && exact->moves.size() > longest) exact.reset();
    if (capturesKing(position, move)) exact = {.value = mateAt(1), .moves = {move}};
    const Centipawns value = exact ? exact->value : firstImpression(position, move);
    moves_.push_back({.move = move,
                      .rootNoise = skill.rootNoise(position, move),
                      .line = exact.value_or(PvLine{.value = value, .moves = {move}}),
                      .isSolved = exact.has_value()});
    std::size_t place = moves_.size() - 1;
    while (place > 0 && moves_[place - 1].line.value < value) --place;
    promote(moves_.size() - 1, place);
  }
  lineCount_ = std::min(static_cast<std::size_t>(request.lines), moves_.size());
}

bool Root::search(int depth, AlphaBeta& alphaBeta, const SearchStack& stack,
                  const TimeManager& time) {
  for (; linesDone_ < lineCount_; ++linesDone_) {
    if (!aspiration_) aspiration_ = aspirationFor(depth);
    do {
      searchMoves(depth, *aspiration_, alphaBeta, stack, time);
      if (time.shouldStop()) return false;
    } while (widen(*aspiration_));
    aspiration_.reset();

    // Searches with different windows can disagree, and a later line come out better.
    const auto worth = [this](std::size_t i) {
      return plus(moves_[i].line.value, moves_[i].rootNoise);
    };
    for (std::size_t i = linesDone_; i > 0 && worth(i) > worth(i - 1); --i) promote(i, i - 1);
  }
  linesDone_ = 0;
  return true;
}

/// A narrow window round the last value.
Root::Aspiration Root::aspirationFor(int depth) const {
  const RootMove& favourite = moves_[linesDone_];
  const Centipawns expected = plus(favourite.line.value, favourite.rootNoise);
  const Centipawns margin = depth < 4 ? kInfinity : 10 + expected * expected / 8192;
  return {.window = {.alpha = beyond(expected, margin, -1), .beta = beyond(expected, margin, 1)},
          .margin = margin,
          .next = linesDone_};
}

bool Root::widen(Aspiration& aspiration) const {
  auto& [window, margin, failHighs, next, best] = aspiration;
  if (best > window.alpha && best < window.beta) return false;
  margin = std::min(margin + margin * 7 / 8, kInfinity);
  if (best >= window.beta) {
    window.beta = beyond(best, margin, 1);
    failHighs = isDecisive(best) ? 0 : std::min(failHighs + 1, 3);
  } else {
    window.alpha = beyond(best, margin, -1);
    failHighs = 0;
  }
  next = linesDone_;
  best = -kInfinity;
  return true;
}

void Root::searchMoves(int depth, Aspiration& aspiration, AlphaBeta& alphaBeta,
                       const SearchStack& stack, const TimeManager& time) {
  auto& [window, margin, failHighs, next, best] = aspiration;
  for (; next < moves_.size() && best < window.beta; ++next) {
    RootMove& rootMove = moves_[next];
    const Centipawns alpha = std::max(window.alpha, best);
    Centipawns value = rootMove.line.value;
    if (!rootMove.isSolved) {
      const std::uint64_t before = time.nodes();
      // A move that is better than was thought needs no deep search to say by how much.
      value = alphaBeta.searchRootMove(position_, rootMove.move,
                                       static_cast<int>(next - linesDone_), depth - failHighs,
                                       {.alpha = plus(alpha, -rootMove.rootNoise),
                                        .beta = plus(window.beta, -rootMove.rootNoise)});
      rootMove.nodes += time.nodes() - before;
      if (time.shouldStop()) return;
    }

    best = std::max(best, plus(value, rootMove.rootNoise));
    if (best <= alpha) continue;
    if (!rootMove.isSolved) {
      const std::span<const Move> rest = stack.pv(1);
      rootMove.line = {.value = value, .moves = {rootMove.move}};
      rootMove.line.moves.insert(rootMove.line.moves.end(), rest.begin(), rest.end());
    }
    promote(next, linesDone_);
  }
}

void Root::promote(std::size_t from, std::size_t to) {
  for (; from > to; --from) std::swap(moves_[from], moves_[from - 1]);
}

std::vector<PvLine> Root::lines() const {
  std::vector<PvLine> best(lineCount_);
  for (std::size_t i = 0; i < lineCount_; ++i) best[i] = moves_[i].line;
  return best;
}

int Root::bestMoveNodeShare() const {
  std::uint64_t total = 1;
  for (const RootMove& rootMove : moves_) total += rootMove.nodes;
  return static_cast<int>(100 * moves_.front().nodes / total);
}

}  // namespace malpan
