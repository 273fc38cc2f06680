#pragma once

#include <optional>

#include "search/budget.hpp"
#include "search/evaluator.hpp"
#include "search/mind.hpp"
#include "search/move_picker.hpp"
#include "search/path.hpp"
#include "search/table.hpp"

namespace malpan {

/// The values that matter to a search: one at or beyond either end is only a bound.
struct Window {
  Centipawns alpha;
  Centipawns beta;

  /// Asks only whether the value is at least `threshold`.
  static constexpr Window atLeast(Centipawns threshold) {
    return {.alpha = threshold - 1, .beta = threshold};
  }

  constexpr Window forOpponent() const { return {.alpha = -beta, .beta = -alpha}; }
  constexpr bool isWide() const { return beta - alpha > 1; }
};

/// Principal variation search below the root. tree.cpp has its frame, pruning.cpp what it leaves
/// out or looks at longer, and quiescence.cpp its leaves.
class Tree {
 public:
  Tree(Table& table, History& history, Path& path, Evaluator& evaluator, Budget& budget,
       const Mind& mind)
      : table_(table),
        history_(history),
        path_(path),
        evaluator_(evaluator),
        budget_(budget),
        mind_(mind) {}

  /// The value of the root's `move`, tried after `movesBefore` others. Its line is the path's at
  /// ply 1. Once the budget is spent, the value means nothing.
  Centipawns searchRootMove(const Position& root, Move move, int movesBefore, int depth,
                            Window window);

  int deepestPly() const { return deepestPly_; }

 private:
  struct Node {
    const Position& position;
    int ply;
    int depth;
    Window window;
    bool expectsCutoff = false;
    /// The move to leave out, when asking whether it is the only good one.
    Move excluded = kNoMove;

    bool isPv = window.isWide();
    bool inCheck = false;
    /// Whether the evaluation has risen since this side's last turn.
    bool improving = false;
    Finding known{};
    Centipawns rawEvaluation = 0;
    Centipawns evaluation = 0;
    /// The evaluation, or the table's value where that is a better guess.
    Centipawns estimate = 0;
    Centipawns best = -kInfinity;
    Move bestMove = kNoMove;
    int movesSeen = 0;
  };

  struct Candidate {
    Move move;
    bool isQuiet;
    int history;
  };

  /// Moves that failed to cause a cutoff, to be marked down if a later one does.
  struct Failures {
    static constexpr int kMost = 48;
    IntArray<Move, kMost> moves;
    int count = 0;
  };

  /// A node is taken by reference, because copying one is a call to `memcpy` in wasm.
  Centipawns search(Node&& node);
  Centipawns searchMoves(Node& node);
  Centipawns searchMove(const Node& node, const Candidate& candidate, int depth);
  std::optional<Centipawns> enter(Node& node);
  static bool tableSettles(const Node& node);
  void assess(Node& node);
  Candidate candidateOf(const Node& node, Move move) const;
  bool overlooks(const Node& node, Move move) const;
  bool accept(Node& node, Move move, Centipawns value);
  void learnFromCutoff(const Node& node, const Failures& failures);
  void learnFromEvaluation(const Node& node);
  void learnFromFailure(const Node& node);
  void remember(const Node& node);

  std::optional<Centipawns> pruneNode(const Node& node);
  std::optional<Centipawns> tryPassing(const Node& node);
  static bool prunesMove(const Node& node, const Candidate& candidate, MovePicker& picker);
  bool maybeSingular(const Node& node, Move move) const;
  /// The plies to add to the table's move, or nothing if other moves also beat beta.
  std::optional<int> singularExtension(const Node& node);
  int reductionOf(const Node& node, const Candidate& candidate, bool givesCheck) const;

  Centipawns quiesce(Node& node);
  void quiesceMoves(Node& node, MovePicker& picker);

  Table& table_;
  History& history_;
  Path& path_;
  Evaluator& evaluator_;
  Budget& budget_;
  const Mind& mind_;
  int rootDepth_ = 0;
  int deepestPly_ = 0;
  /// While a pass is being verified, no node is pruned above this ply.
  int firstPrunedPly_ = 0;
};

}  // namespace malpan
