#include "search/tree.hpp"

#include <algorithm>

#include "search/exchange.hpp"

namespace malpan {
namespace {

bool canCaptureKing(const Position& position) {
  return position.rules() == RuleSet::KingCapture &&
         position.board().kingAttackers(opponentOf(position.sideToMove())).any();
}

Move kingCapture(const Position& position) {
  const Side them = opponentOf(position.sideToMove());
  return {position.board().kingAttackers(them).first(),
          position.board().of(them, PieceKind::King).first()};
}

bool isDead(const Position& position) {
  const Board& board = position.board();
  return (board.of(PieceKind::Pawn) | board.of(PieceKind::Rook)).none() &&
         !hasWinningMaterial(position, Side::White) && !hasWinningMaterial(position, Side::Black);
}

int bonusAt(int depth) { return std::min(220 * depth - 80, 2000); }

}  // namespace

Centipawns Tree::searchRootMove(const Position& root, Move move, int movesBefore, int depth,
                                Window window) {
  rootDepth_ = depth;
  Node node{.position = root, .ply = 0, .depth = depth, .window = window};
  node.inCheck = root.isInCheck();
  node.improving = true;
  node.movesSeen = movesBefore + 1;
  assess(node);
  return searchMove(node, candidateOf(node, move), depth - 1);
}

Centipawns Tree::search(Node&& node) {
  if (node.depth <= 0) return quiesce(node);
  if (const std::optional<Centipawns> value = enter(node)) return *value;
  if (node.excluded == kNoMove) {
    node.known = table_.find(path_[node.ply].keys.whole(), node.ply);
    if (tableSettles(node)) return node.known.value;
  }
  assess(node);
  learnFromEvaluation(node);
  path_[node.ply + 1].killer = kNoMove;
  path_[node.ply + 2].cutoffs = 0;
  if (const std::optional<Centipawns> value = pruneNode(node)) return *value;

  // Internal iterative reduction: with no move to try first, a shallower search finds one.
  const bool unguided = node.known.move == kNoMove && node.excluded == kNoMove;
  if (unguided && node.depth >= 4 && (node.isPv || node.expectsCutoff)) --node.depth;
  return searchMoves(node);
}

Centipawns Tree::searchMoves(Node& node) {
  MovePicker picker(node.position, history_,
                    {node.known.move, path_[node.ply].killer, path_.leadTo(node.ply)},
                    MovePicker::Scope::AllMoves);
  if (!picker.hasLegalMoves()) return node.inCheck ? matedAt(node.ply) : kDraw;

  Failures failures;
  for (Move move = picker.next(); move != kNoMove; move = picker.next()) {
    if (move == node.excluded || overlooks(node, move)) continue;
    ++node.movesSeen;
    const Candidate candidate = candidateOf(node, move);
    if (prunesMove(node, candidate, picker)) continue;

    const std::optional<int> extension = maybeSingular(node, move) ? singularExtension(node) : 0;
    if (!extension) return node.window.beta;
    const Centipawns value = searchMove(node, candidate, node.depth - 1 + *extension);
    if (budget_.isSpent()) return kDraw;
    if (accept(node, move, value)) {
      learnFromCutoff(node, failures);
      break;
    }
    if (failures.count < Failures::kMost) failures.moves[failures.count++] = move;
  }

  // Every move was overlooked or excluded.
  if (node.best == -kInfinity) return node.excluded == kNoMove ? node.estimate : node.window.alpha;
  if (node.excluded != kNoMove) return node.best;
  if (node.bestMove == kNoMove) learnFromFailure(node);
  remember(node);
  return node.best;
}

/// The first move gets the whole window. The others need only be shown to be no better, and late
/// ones at less depth; one that surprises is searched again in full.
Centipawns Tree::searchMove(const Node& node, const Candidate& candidate, int depth) {
  const Position next = path_.advance(node.ply, node.position, candidate.move);
  table_.prefetch(path_[node.ply + 1].keys.whole());
  const auto valueAt = [&](int plies, Window window, bool expectsCutoff) {
    return -search({.position = next,
                    .ply = node.ply + 1,
                    .depth = plies,
                    .window = window.forOpponent(),
                    .expectsCutoff = expectsCutoff});
  };
  if (node.movesSeen == 1) return valueAt(depth, node.window, !node.isPv && !node.expectsCutoff);

  const Centipawns alpha = node.window.alpha;
  const Window better = Window::atLeast(alpha + 1);
  const int reduction = depth < 2 ? 0 : reductionOf(node, candidate, next.isInCheck());
  if (reduction > 0) {
    const Centipawns glance = valueAt(std::max(1, depth - reduction), better, true);
    if (glance <= alpha) return glance;
    // The wider its margin, the longer the second look.
    if (node.ply > 0 && node.ply < rootDepth_ && glance > node.best + 35 + 3 * depth) ++depth;
    if (node.ply > 0 && glance < node.best + 6) --depth;
  }
  const Centipawns value = valueAt(depth, better, !node.expectsCutoff);
  return node.isPv && value > alpha ? valueAt(depth, node.window, false) : value;
}

/// Counts the node, and gives its value if the rules alone decide it.
std::optional<Centipawns> Tree::enter(Node& node) {
  const Position& position = node.position;
  budget_.countNode();
  path_.clearLine(node.ply);
  deepestPly_ = std::max(deepestPly_, node.ply);
  if (budget_.isSpent() || node.ply >= kMaxPly - 1) return kDraw;

  if (canCaptureKing(position)) {
    path_.clearLine(node.ply + 1);
    path_.extendLine(node.ply, kingCapture(position));
    return mateAt(node.ply + 1);
  }
  evaluator_.visit(node.ply, position);
  node.inCheck = position.isInCheck();
  if (position.halfmoveClock() >= kFiftyMovesInPlies) {
    return node.inCheck && countMoves(position) == 0 ? matedAt(node.ply) : kDraw;
  }
  if (path_.isRepetition(node.ply) || isDead(position)) return kDraw;

  // Mate distance pruning: no mate from here can beat a nearer one.
  if (matedAt(node.ply) >= node.window.beta) return matedAt(node.ply);
  if (mateAt(node.ply + 1) <= node.window.alpha) return mateAt(node.ply + 1);
  return std::nullopt;
}

bool Tree::tableSettles(const Node& node) {
  // The key leaves out the fifty-move count, which matters only near its end.
  return !node.isPv && node.known.depth >= node.depth && node.known.settles(node.window.beta) &&
         node.position.halfmoveClock() < kFiftyMovesInPlies - 10;
}

void Tree::assess(Node& node) {
  Frame& frame = path_[node.ply];
  if (node.inCheck) {
    frame.evaluation.reset();
    return;
  }
  const Position& position = node.position;
  node.rawEvaluation = node.known.isKnown() ? node.known.evaluation : evaluator_.evaluate(node.ply);
  // A lead fades as the fifty-move draw nears, which makes progress worth something.
  const int fading = 300 - std::min(position.halfmoveClock(), kFiftyMovesInPlies);
  node.evaluation =
      node.rawEvaluation * fading / 300 + history_.correction(position.sideToMove(), frame.keys);
  frame.evaluation = node.evaluation;

  const bool refined = node.known.settles(node.evaluation) && !isDecisive(node.known.value);
  node.estimate = refined ? node.known.value : node.evaluation;
  const std::optional<Centipawns> before = path_[node.ply - 2].evaluation;
  node.improving = !before || node.evaluation > *before;
}

Tree::Candidate Tree::candidateOf(const Node& node, Move move) const {
  const bool isQuiet = !isNoisy(node.position, move);
  return {.move = move,
          .isQuiet = isQuiet,
          .history = isQuiet ? history_.ofQuiet(node.position, path_.leadTo(node.ply), move)
                             : history_.ofNoisy(node.position, move)};
}

/// Nobody overlooks a way out of check, or a way out of mate once it has seen the mate.
bool Tree::overlooks(const Node& node, Move move) const {
  if (mind_.seesEverything() || node.inCheck) return false;
  if (node.movesSeen > 0 && isLoss(node.best)) return false;
  return mind_.overlooks(node.position, move, path_[node.ply].previous, node.ply);
}

/// Takes a move's value into account, and returns whether it causes a cutoff.
bool Tree::accept(Node& node, Move move, Centipawns value) {
  node.best = std::max(node.best, value);
  if (value <= node.window.alpha) return false;
  node.bestMove = move;
  node.window.alpha = value;
  if (node.isPv) path_.extendLine(node.ply, move);
  return value >= node.window.beta;
}

void Tree::learnFromCutoff(const Node& node, const Failures& failures) {
  const Position& position = node.position;
  const Lead lead = path_.leadTo(node.ply);
  const int bonus = bonusAt(node.depth);
  ++path_[node.ply].cutoffs;
  const bool quietCutoff = !isNoisy(position, node.bestMove);
  if (quietCutoff) {
    path_[node.ply].killer = node.bestMove;
    history_.rewardQuiet(position, lead, node.bestMove, bonus);
  } else {
    history_.rewardNoisy(position, node.bestMove, bonus);
  }
  for (int i = 0; i < failures.count; ++i) {
    const Move move = failures.moves[i];
    if (isNoisy(position, move)) {
      history_.rewardNoisy(position, move, -bonus);
    } else if (quietCutoff) {
      history_.rewardQuiet(position, lead, move, -bonus);
    }
  }
}

/// A quiet move that raised its side's evaluation is likely to do so elsewhere.
void Tree::learnFromEvaluation(const Node& node) {
  constexpr Centipawns kTwoTempi = 20;
  const Frame& frame = path_[node.ply];
  const std::optional<Centipawns> before = path_[node.ply - 1].evaluation;
  if (!frame.previousWasQuiet || !before || node.inCheck || node.known.isKnown()) return;
  const int gain = kTwoTempi - node.evaluation - *before;
  history_.rewardPath(opponentOf(node.position.sideToMove()), frame.previous,
                      std::clamp(12 * gain, -1200, 1200));
}

/// A quiet move that was not expected to hold, and found no answer, is better than it looked.
void Tree::learnFromFailure(const Node& node) {
  const Frame& frame = path_[node.ply];
  if (!frame.previousWasQuiet || !(node.expectsCutoff || node.isPv)) return;
  const int bonus = bonusAt(node.depth) / 2;
  history_.rewardPath(opponentOf(node.position.sideToMove()), frame.previous, bonus);
  history_.rewardSequel(path_.leadTo(node.ply - 1), frame.arrival, bonus);
}

void Tree::remember(const Node& node) {
  Bound bound = node.bestMove == kNoMove || node.depth == 0 ? Bound::Upper : Bound::Exact;
  if (node.best >= node.window.beta) bound = Bound::Lower;
  const Finding finding{.move = node.bestMove,
                        .value = node.best,
                        .evaluation = node.rawEvaluation,
                        .depth = node.depth,
                        .bound = bound,
                        .wasPv = node.isPv || node.known.wasPv};
  const Keys& keys = path_[node.ply].keys;
  table_.store(keys.whole(), node.ply, finding);

  // Correction history learns only what the evaluation could have known.
  const bool tactical = node.inCheck || isDecisive(node.best) ||
                        (node.bestMove != kNoMove && isNoisy(node.position, node.bestMove));
  if (node.depth > 0 && !tactical && finding.settles(node.evaluation)) {
    history_.learnCorrection(node.position.sideToMove(), keys, node.best - node.evaluation,
                             node.depth);
  }
}

}  // namespace malpan
