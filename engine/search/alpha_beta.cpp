#include "search/alpha_beta.hpp"

#include <algorithm>
#include <utility>

#include "search/endgame.hpp"
#include "search/see.hpp"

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

bool isInsufficientMaterial(const Position& position) {
  const Board& board = position.board();
  return (board.of(PieceKind::Pawn) | board.of(PieceKind::Rook)).none() &&
         !hasWinningMaterial(position, Side::White) && !hasWinningMaterial(position, Side::Black);
}

}  // namespace

Centipawns AlphaBeta::searchRootMove(const Position& root, Move move, int movesBefore, int depth,
                                     Window window) {
  rootDepth_ = depth;
  Node node{.position = root, .ply = 0, .depth = depth, .window = window};
  node.inCheck = root.isInCheck();
  node.improving = true;
  node.moveCount = movesBefore + 1;
  setStaticEval(node);
  findThreats(root, stack_[0].threats);
  if (rootCandidate_.move == kNoMove) rootCandidate_ = candidateOf(node, move);
  const Centipawns value = searchMove(node, rootCandidate_);
  if (!time_.shouldStop()) rootCandidate_.move = kNoMove;
  return value;
}

Centipawns AlphaBeta::search(Node&& node) {
  if (!suspended_.empty()) return resume();
  if (node.depth <= 0) return qsearch(node);
  if (const std::optional<Centipawns> value = enter(node)) return *value;
  if (node.excluded == kNoMove) {
    node.tt = table_.probe(stack_[node.ply].zobrist.key(), node.ply);
    if (ttCutoff(node)) {
      learnFromTTCutoff(node);
      return node.tt.value;
    }
  }
  setStaticEval(node);
  learnFromEval(node);
  adjustDepthInHindsight(node);
  stack_[node.ply + 1].killer = kNoMove;
  stack_[node.ply + 2].cutoffs = 0;
  if (const std::optional<Centipawns> value = pruneNode(node)) return *value;

  // Internal iterative reduction: with no move to try first, a shallower search finds one.
  const bool unguided = node.tt.move == kNoMove && node.excluded == kNoMove;
  if (unguided && node.depth >= 5 && (node.isPv || node.cutNode)) --node.depth;
  if (const std::optional<Centipawns> value = extendSingular(node)) return *value;
  if (time_.shouldStop()) return kDraw;

  findThreats(node.position, stack_[node.ply].threats);
  MoveLoop loop(node.position, history_, hintsFor(node));
  if (!loop.picker.hasLegalMoves()) return node.inCheck ? matedAt(node.ply) : kDraw;
  return searchMoves(node, loop);
}

/// A search that comes before a node's own moves. If it is stopped, the node will begin again.
Centipawns AlphaBeta::searchAside(Node&& node) {
  const Centipawns value = search(static_cast<Node&&>(node));
  suspended_.clear();
  return value;
}

/// Not in line, where its copy would enlarge every node's frame.
[[gnu::noinline]] Centipawns AlphaBeta::resume() {
  SuspendedNode next = suspended_.back();
  suspended_.pop_back();
  return searchMoves(next.node, next.loop);
}

Centipawns AlphaBeta::searchMoves(Node& node, MoveLoop& loop) {
  while (loop.candidate.move != kNoMove || pickMove(node, loop)) {
    const Centipawns value = searchMove(node, loop.candidate);
    if (time_.shouldStop()) {
      suspended_.emplace_back(node, loop);
      return kDraw;
    }
    const Move move = std::exchange(loop.candidate.move, kNoMove);
    if (accept(node, move, value)) {
      learnFromCutoff(node, loop);
      break;
    }
    // With one good move found, the rest are less likely to matter.
    if (move == node.bestMove && node.depth > 2 && node.depth < 14 && !isDecisive(value)) {
      --node.depth;
    }
    if (loop.failures < MoveLoop::kCapacity) loop.failed[loop.failures++] = move;
  }

  // Every move was overlooked or excluded.
  if (node.best == -kInfinity) return node.excluded == kNoMove ? node.estimate : node.window.alpha;
  if (node.excluded != kNoMove) return node.best;
  if (node.bestMove == kNoMove) learnFromFailLow(node);

  // A shallow search that beats beta by much has likely overstated it.
  const Centipawns beta = node.window.beta;
  if (node.best > beta && !isDecisive(node.best) && !isDecisive(beta)) {
    node.best = (node.best * node.depth + beta) / (node.depth + 1);
  }
  storeResult(node);
  return node.best;
}

bool AlphaBeta::pickMove(Node& node, MoveLoop& loop) {
  for (Move move = loop.picker.next(); move != kNoMove; move = loop.picker.next()) {
    if (move == node.excluded || overlooks(node, move)) continue;
    ++node.moveCount;
    loop.candidate = candidateOf(node, move);
    if (!prunesMove(node, loop.candidate, loop.picker)) return true;
  }
  return false;
}

/// The first move gets the whole window. The others need only be shown to be no better, and late
/// ones at less depth; one that surprises is searched again in full.
Centipawns AlphaBeta::searchMove(const Node& node, Candidate& candidate) {
  using Pass = Candidate::Pass;
  const Position& next = stack_.advance(node.ply, node.position, candidate.move);
  table_.prefetch(stack_[node.ply + 1].zobrist.key());
  const auto valueAt = [&](int reduction, Window window, bool cutNode) {
    stack_[node.ply + 1].previousReduction = reduction;
    return -search({.position = next,
                    .ply = node.ply + 1,
                    .depth = candidate.depth - reduction,
                    .window = window.forOpponent(),
                    .cutNode = cutNode});
  };
  if (node.moveCount == 1) return valueAt(0, node.window, !node.isPv && !node.cutNode);

  const Centipawns alpha = node.window.alpha;
  const Window better = Window::atLeast(alpha + 1);
  if (!candidate.reduction) candidate.reduction = reductionOf(node, candidate, next.isInCheck());
  const int reduction = *candidate.reduction;
  if (candidate.pass == Pass::Reduced && reduction > 0) {
    const Centipawns value = valueAt(reduction, better, true);
    if (value <= alpha || time_.shouldStop()) return value;
    // The wider its margin, the longer the second look.
    int& depth = candidate.depth;
    if (node.ply > 0 && node.ply < rootDepth_ && value > node.best + 34 + 2 * depth) ++depth;
    if (node.ply > 0 && value < node.best + 7) --depth;
  }
  if (candidate.pass != Pass::FullWindow) {
    candidate.pass = Pass::NullWindow;
    const Centipawns value = valueAt(0, better, !node.cutNode);
    if (time_.shouldStop()) return value;
    if (reduction > 0) learnFromSecondLook(node, candidate, value > alpha);
    if (!node.isPv || value <= alpha) return value;
  }
  candidate.pass = Pass::FullWindow;
  return valueAt(0, node.window, false);
}

/// Counts the node, and gives its value if the rules alone decide it.
std::optional<Centipawns> AlphaBeta::enter(Node& node) {
  const Position& position = node.position;
  time_.countNode();
  stack_.clearPv(node.ply);
  selDepth_ = std::max(selDepth_, node.ply);
  if (time_.shouldStop() || node.ply >= kMaxPly - 1) return kDraw;

  if (canCaptureKing(position)) {
    stack_.clearPv(node.ply + 1);
    stack_.updatePv(node.ply, kingCapture(position));
    return mateAt(node.ply + 1);
  }
  evaluator_.visit(node.ply, position);
  node.inCheck = position.isInCheck();
  if (position.halfmoveClock() >= kFiftyMovesInPlies) {
    return node.inCheck && countMoves(position) == 0 ? matedAt(node.ply) : kDraw;
  }
  if (stack_.isRepetition(node.ply) || isInsufficientMaterial(position)) return kDraw;

  // Mate distance pruning: no mate from here can beat a nearer one.
  if (matedAt(node.ply) >= node.window.beta) return matedAt(node.ply);
  if (mateAt(node.ply + 1) <= node.window.alpha) return mateAt(node.ply + 1);
  return std::nullopt;
}

bool AlphaBeta::ttCutoff(const Node& node) {
  // The key leaves out the fifty-move count, which matters only near its end.
  return !node.isPv && node.tt.depth >= node.depth && node.tt.cutsOff(node.window.beta) &&
         node.position.halfmoveClock() < kFiftyMovesInPlies - 10;
}

void AlphaBeta::setStaticEval(Node& node) {
  StackEntry& entry = stack_[node.ply];
  if (node.inCheck) {
    entry.staticEval.reset();
    return;
  }
  const Position& position = node.position;
  if (const std::optional<Centipawns> known = knownEnding(position)) {
    // It has its own measure of progress, which fading and correction would blur.
    node.staticEval = node.rawEval = *known;
  } else {
    node.rawEval = node.tt.isHit() ? node.tt.evaluation : evaluator_.evaluate(node.ply);
    // A lead fades as the fifty-move draw nears, which makes progress worth something.
    const int fading = 256 - std::min(position.halfmoveClock(), kFiftyMovesInPlies) * 5 / 4;
    node.correction = corrections_.of(position.sideToMove(), stack_, node.ply);
    node.staticEval = node.rawEval * fading / 256 + node.correction;
  }
  entry.staticEval = node.staticEval;

  const bool refined = node.tt.cutsOff(node.staticEval) && !isDecisive(node.tt.value);
  node.estimate = refined ? node.tt.value : node.staticEval;
  std::optional<Centipawns> before = stack_[node.ply - 2].staticEval;
  if (!before) before = stack_[node.ply - 4].staticEval;
  node.improving = !before || node.staticEval > *before;
}

MovePicker::Hints AlphaBeta::hintsFor(const Node& node) const {
  const StackEntry& entry = stack_[node.ply];
  return {.ttMove = node.tt.move,
          .killer = entry.killer,
          .keys = stack_.historyKeysAt(node.ply),
          .threats = &entry.threats};
}

AlphaBeta::Candidate AlphaBeta::candidateOf(const Node& node, Move move) const {
  const bool isQuiet = !isNoisy(node.position, move);
  return {.move = move,
          .isQuiet = isQuiet,
          .history = isQuiet ? history_.ofQuiet(node.position, stack_.historyKeysAt(node.ply), move)
                             : history_.ofNoisy(node.position, move),
          .depth = node.depth - 1 + (move == node.tt.move ? node.extension : 0)};
}

/// Nobody overlooks a way out of check, or a way out of mate once it has seen the mate.
bool AlphaBeta::overlooks(const Node& node, Move move) const {
  if (skill_.seesEverything() || node.inCheck) return false;
  if (node.moveCount > 0 && isLoss(node.best)) return false;
  return skill_.overlooks(node.position, move, stack_[node.ply].previous, node.ply);
}

/// Takes a move's value into account, and returns whether it causes a cutoff.
bool AlphaBeta::accept(Node& node, Move move, Centipawns value) {
  node.best = std::max(node.best, value);
  if (value <= node.window.alpha) return false;
  node.bestMove = move;
  node.window.alpha = value;
  if (node.isPv) stack_.updatePv(node.ply, move);
  return value >= node.window.beta;
}

}  // namespace malpan
