#include "search/alpha_beta.hpp"

#include <algorithm>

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

int historyBonus(int depth) { return std::min(220 * depth - 80, 2000); }

}  // namespace

Centipawns AlphaBeta::searchRootMove(const Position& root, Move move, int movesBefore, int depth,
                                     Window window) {
  rootDepth_ = depth;
  Node node{.position = root, .ply = 0, .depth = depth, .window = window};
  node.inCheck = root.isInCheck();
  node.improving = true;
  node.moveCount = movesBefore + 1;
  setStaticEval(node);
  return searchMove(node, candidateOf(node, move), depth - 1);
}

Centipawns AlphaBeta::search(Node&& node) {
  if (node.depth <= 0) return qsearch(node);
  if (const std::optional<Centipawns> value = enter(node)) return *value;
  if (node.excluded == kNoMove) {
    node.tt = table_.probe(stack_[node.ply].zobrist.key(), node.ply);
    if (ttCutoff(node)) return node.tt.value;
  }
  setStaticEval(node);
  updateHistoryFromEval(node);
  stack_[node.ply + 1].killer = kNoMove;
  stack_[node.ply + 2].cutoffs = 0;
  if (const std::optional<Centipawns> value = pruneNode(node)) return *value;

  // Internal iterative reduction: with no move to try first, a shallower search finds one.
  const bool unguided = node.tt.move == kNoMove && node.excluded == kNoMove;
  if (unguided && node.depth >= 4 && (node.isPv || node.cutNode)) --node.depth;
  return searchMoves(node);
}

Centipawns AlphaBeta::searchMoves(Node& node) {
  MovePicker picker(node.position, history_,
                    {node.tt.move, stack_[node.ply].killer, stack_.continuationAt(node.ply)},
                    MovePicker::Scope::AllMoves);
  if (!picker.hasLegalMoves()) return node.inCheck ? matedAt(node.ply) : kDraw;

  SearchedMoves searched;
  for (Move move = picker.next(); move != kNoMove; move = picker.next()) {
    if (move == node.excluded || overlooks(node, move)) continue;
    ++node.moveCount;
    const Candidate candidate = candidateOf(node, move);
    if (prunesMove(node, candidate, picker)) continue;

    const std::optional<int> extension = maybeSingular(node, move) ? singularExtension(node) : 0;
    if (!extension) return node.window.beta;
    const Centipawns value = searchMove(node, candidate, node.depth - 1 + *extension);
    if (time_.shouldStop()) return kDraw;
    if (accept(node, move, value)) {
      updateHistoryOnCutoff(node, searched);
      break;
    }
    if (searched.count < SearchedMoves::kCapacity) searched.moves[searched.count++] = move;
  }

  // Every move was overlooked or excluded.
  if (node.best == -kInfinity) return node.excluded == kNoMove ? node.estimate : node.window.alpha;
  if (node.excluded != kNoMove) return node.best;
  if (node.bestMove == kNoMove) updateHistoryOnFailLow(node);
  storeResult(node);
  return node.best;
}

/// The first move gets the whole window. The others need only be shown to be no better, and late
/// ones at less depth; one that surprises is searched again in full.
Centipawns AlphaBeta::searchMove(const Node& node, const Candidate& candidate, int depth) {
  const Position next = stack_.advance(node.ply, node.position, candidate.move);
  table_.prefetch(stack_[node.ply + 1].zobrist.key());
  const auto valueAt = [&](int plies, Window window, bool cutNode) {
    return -search({.position = next,
                    .ply = node.ply + 1,
                    .depth = plies,
                    .window = window.forOpponent(),
                    .cutNode = cutNode});
  };
  if (node.moveCount == 1) return valueAt(depth, node.window, !node.isPv && !node.cutNode);

  const Centipawns alpha = node.window.alpha;
  const Window better = Window::atLeast(alpha + 1);
  const int reduction = depth < 2 ? 0 : reductionOf(node, candidate, next.isInCheck());
  if (reduction > 0) {
    const Centipawns reduced = valueAt(std::max(1, depth - reduction), better, true);
    if (reduced <= alpha) return reduced;
    // The wider its margin, the longer the second look.
    if (node.ply > 0 && node.ply < rootDepth_ && reduced > node.best + 35 + 3 * depth) ++depth;
    if (node.ply > 0 && reduced < node.best + 6) --depth;
  }
  const Centipawns value = valueAt(depth, better, !node.cutNode);
  return node.isPv && value > alpha ? valueAt(depth, node.window, false) : value;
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
  node.rawEval = node.tt.isHit() ? node.tt.evaluation : evaluator_.evaluate(node.ply);
  // A lead fades as the fifty-move draw nears, which makes progress worth something.
  const int fading = 300 - std::min(position.halfmoveClock(), kFiftyMovesInPlies);
  node.staticEval =
      node.rawEval * fading / 300 + history_.correction(position.sideToMove(), entry.zobrist);
  entry.staticEval = node.staticEval;

  const bool refined = node.tt.cutsOff(node.staticEval) && !isDecisive(node.tt.value);
  node.estimate = refined ? node.tt.value : node.staticEval;
  const std::optional<Centipawns> before = stack_[node.ply - 2].staticEval;
  node.improving = !before || node.staticEval > *before;
}

AlphaBeta::Candidate AlphaBeta::candidateOf(const Node& node, Move move) const {
  const bool isQuiet = !isNoisy(node.position, move);
  return {.move = move,
          .isQuiet = isQuiet,
          .history = isQuiet
                         ? history_.ofQuiet(node.position, stack_.continuationAt(node.ply), move)
                         : history_.ofNoisy(node.position, move)};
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

void AlphaBeta::updateHistoryOnCutoff(const Node& node, const SearchedMoves& searched) {
  const Position& position = node.position;
  const Continuation continuation = stack_.continuationAt(node.ply);
  const int bonus = historyBonus(node.depth);
  ++stack_[node.ply].cutoffs;
  const bool quietCutoff = !isNoisy(position, node.bestMove);
  if (quietCutoff) {
    stack_[node.ply].killer = node.bestMove;
    history_.updateQuiet(position, continuation, node.bestMove, bonus);
  } else {
    history_.updateNoisy(position, node.bestMove, bonus);
  }
  for (int i = 0; i < searched.count; ++i) {
    const Move move = searched.moves[i];
    if (isNoisy(position, move)) {
      history_.updateNoisy(position, move, -bonus);
    } else if (quietCutoff) {
      history_.updateQuiet(position, continuation, move, -bonus);
    }
  }
}

/// A quiet move that raised its side's evaluation is likely to do so elsewhere.
void AlphaBeta::updateHistoryFromEval(const Node& node) {
  constexpr Centipawns kTwoTempi = 20;
  const StackEntry& entry = stack_[node.ply];
  const std::optional<Centipawns> before = stack_[node.ply - 1].staticEval;
  if (!entry.previousWasQuiet || !before || node.inCheck || node.tt.isHit()) return;
  const int gain = kTwoTempi - node.staticEval - *before;
  history_.updateButterfly(opponentOf(node.position.sideToMove()), entry.previous,
                           std::clamp(12 * gain, -1200, 1200));
}

/// A quiet move that was not expected to hold, and found no answer, is better than it looked.
void AlphaBeta::updateHistoryOnFailLow(const Node& node) {
  const StackEntry& entry = stack_[node.ply];
  if (!entry.previousWasQuiet || !(node.cutNode || node.isPv)) return;
  const int bonus = historyBonus(node.depth) / 2;
  history_.updateButterfly(opponentOf(node.position.sideToMove()), entry.previous, bonus);
  history_.updateContinuation(stack_.continuationAt(node.ply - 1), entry.pieceTo, bonus);
}

void AlphaBeta::storeResult(const Node& node) {
  Bound bound = node.bestMove == kNoMove || node.depth == 0 ? Bound::Upper : Bound::Exact;
  if (node.best >= node.window.beta) bound = Bound::Lower;
  const TTData data{.move = node.bestMove,
                    .value = node.best,
                    .evaluation = node.rawEval,
                    .depth = node.depth,
                    .bound = bound,
                    .wasPv = node.isPv || node.tt.wasPv};
  const Zobrist& zobrist = stack_[node.ply].zobrist;
  table_.store(zobrist.key(), node.ply, data);

  // Correction history learns only what the evaluation could have known.
  const bool tactical = node.inCheck || isDecisive(node.best) ||
                        (node.bestMove != kNoMove && isNoisy(node.position, node.bestMove));
  if (node.depth > 0 && !tactical && data.cutsOff(node.staticEval)) {
    history_.updateCorrection(node.position.sideToMove(), zobrist, node.best - node.staticEval,
                              node.depth);
  }
}

}  // namespace malpan
