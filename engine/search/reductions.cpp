// What the search looks at briefly, and what longer.

#include <algorithm>

#include "search/alpha_beta.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

/// 32 times the natural logarithm, as a sum: `std::log` may round otherwise in another library.
constexpr auto kLogarithms = [] {
  IntArray<std::uint8_t, 64> logarithms{};
  int sum = 0;
  for (int n = 2; n < 64; ++n) {
    sum += 2 * 32 * 1024 / (2 * n - 1);
    logarithms[n] = static_cast<std::uint8_t>(sum / 1024 + 1);
  }
  return logarithms;
}();

/// Reductions are worked out in these fractions of a ply.
constexpr int kPly = 1024;

int baseReduction(int depth, int moveCount) {
  return 1280 + kLogarithms[std::min(depth, 63)] * kLogarithms[std::min(moveCount, 63)] * 25 / 64;
}

}  // namespace

/// The last move was reduced before its evaluation was known.
void AlphaBeta::adjustDepthInHindsight(Node& node) const {
  const std::optional<Centipawns> before = stack_[node.ply - 1].staticEval;
  if (node.inCheck || node.excluded != kNoMove || !before) return;
  const int reduction = stack_[node.ply].previousReduction;
  const Centipawns itLost = node.staticEval + *before;
  if (reduction >= 3 && itLost <= 4) ++node.depth;
  if (reduction >= 1 && node.depth >= 2 && itLost > 44) --node.depth;
}

/// Singular extension: a move that is much better than all the others is looked at longer. If
/// others beat beta too, there is no need to go on, and this is the value.
std::optional<Centipawns> AlphaBeta::extendSingular(Node& node) {
  constexpr int kLeastDepth = 5;
  const TTData& tt = node.tt;
  // Near the leaves, it is enough that the table's move holds a position that looks lost.
  if (node.depth < kLeastDepth && node.cutNode && !node.inCheck && tt.bound == Bound::Lower &&
      node.staticEval + 12 <= node.window.alpha && node.ply < 2 * rootDepth_) {
    node.extension = 1;
  }
  if (tt.move == kNoMove || node.excluded != kNoMove || node.depth < kLeastDepth ||
      node.ply >= 2 * rootDepth_ || tt.depth < node.depth - 3 || tt.bound == Bound::Upper ||
      isDecisive(tt.value)) {
    return std::nullopt;
  }
  const Centipawns threshold = tt.value - node.depth * 6 / 8;
  const Centipawns others = searchAside({.position = node.position,
                                         .ply = node.ply,
                                         .depth = (node.depth - 1) / 2,
                                         .window = Window::atLeast(threshold),
                                         .cutNode = node.cutNode,
                                         .excluded = tt.move,
                                         .tt = tt});
  stack_.clearPv(node.ply);
  if (others < threshold) {
    node.extension = 1;
    if (node.isPv || node.ply >= rootDepth_) return std::nullopt;
    if (others < threshold - 9) ++node.extension;
    if (others < threshold - 36 && !isNoisy(node.position, tt.move)) ++node.extension;
  } else if (others >= node.window.beta && !node.isPv && !isDecisive(others)) {
    return others;
  } else if (tt.value >= node.window.beta || node.cutNode) {
    node.extension = tt.value >= node.window.beta ? -3 : -2;
  }
  return std::nullopt;
}

/// About how deep a quiet move would be searched.
int AlphaBeta::lateMoveDepth(const Node& node, const Candidate& candidate) {
  const int reduction = baseReduction(node.depth, node.moveCount) - candidate.history / 8;
  return std::max(0, node.depth - reduction / kPly);
}

/// Late move reduction, in plies.
int AlphaBeta::reductionOf(const Node& node, const Candidate& candidate, bool givesCheck) const {
  // A check is never cut short near the leaves, where it may begin a mate.
  if (candidate.depth < 2 || (givesCheck && node.depth <= 3)) return 0;
  int reduction = baseReduction(node.depth, node.moveCount);
  if (!candidate.isQuiet) reduction = reduction * 2 / 3 - 550;
  if (node.isPv || node.tt.wasPv) reduction -= kPly;
  if (node.cutNode) reduction += 2000;
  if (!node.improving) reduction += 410;
  if (givesCheck) reduction -= kPly;
  if (stack_[node.ply + 1].cutoffs > 3) reduction += kPly * 3 / 4;
  if (candidate.isQuiet && node.tt.move != kNoMove && isNoisy(node.position, node.tt.move)) {
    reduction += kPly / 2;
  }
  reduction -= std::min(12 * std::abs(node.correction), kPly * 3 / 2) + candidate.history / 8;
  return std::min(reduction / kPly, candidate.depth - 1);
}

}  // namespace malpan
