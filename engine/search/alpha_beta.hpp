#pragma once

#include <optional>

#include "search/evaluator.hpp"
#include "search/move_picker.hpp"
#include "search/search_stack.hpp"
#include "search/skill.hpp"
#include "search/time_manager.hpp"
#include "search/transposition_table.hpp"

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

/// Principal variation search below the root. alpha_beta.cpp has its loop, pruning.cpp what it
/// leaves out or looks at longer, and quiescence.cpp its leaves.
class AlphaBeta {
 public:
  AlphaBeta(TranspositionTable& table, History& history, SearchStack& stack, Evaluator& evaluator,
            TimeManager& time, const Skill& skill)
      : table_(table),
        history_(history),
        stack_(stack),
        evaluator_(evaluator),
        time_(time),
        skill_(skill) {}

  /// The value of the root's `move`, tried after `movesBefore` others. Its PV is the stack's at
  /// ply 1. Once the search must stop, the value means nothing.
  Centipawns searchRootMove(const Position& root, Move move, int movesBefore, int depth,
                            Window window);

  int selDepth() const { return selDepth_; }

 private:
  struct Node {
    const Position& position;
    int ply;
    int depth;
    Window window;
    bool cutNode = false;
    /// The move to leave out, when asking whether it is the only good one.
    Move excluded = kNoMove;

    bool isPv = window.isWide();
    bool inCheck = false;
    /// Whether the evaluation has risen since this side's last turn.
    bool improving = false;
    TTData tt{};
    Centipawns rawEval = 0;
    Centipawns staticEval = 0;
    /// The evaluation, or the table's value where that is a better guess.
    Centipawns estimate = 0;
    Centipawns best = -kInfinity;
    Move bestMove = kNoMove;
    int moveCount = 0;
  };

  struct Candidate {
    Move move;
    bool isQuiet;
    int history;
  };

  /// Moves that failed to cause a cutoff, to be marked down if a later one does.
  struct SearchedMoves {
    static constexpr int kCapacity = 48;
    IntArray<Move, kCapacity> moves;
    int count = 0;
  };

  /// A node is taken by reference, because copying one is a call to `memcpy` in wasm.
  Centipawns search(Node&& node);
  Centipawns searchMoves(Node& node);
  Centipawns searchMove(const Node& node, const Candidate& candidate, int depth);
  std::optional<Centipawns> enter(Node& node);
  static bool ttCutoff(const Node& node);
  void setStaticEval(Node& node);
  Candidate candidateOf(const Node& node, Move move) const;
  bool overlooks(const Node& node, Move move) const;
  bool accept(Node& node, Move move, Centipawns value);
  void updateHistoryOnCutoff(const Node& node, const SearchedMoves& searched);
  void updateHistoryFromEval(const Node& node);
  void updateHistoryOnFailLow(const Node& node);
  void storeResult(const Node& node);

  std::optional<Centipawns> pruneNode(const Node& node);
  std::optional<Centipawns> nullMove(const Node& node);
  static bool prunesMove(const Node& node, const Candidate& candidate, MovePicker& picker);
  bool maybeSingular(const Node& node, Move move) const;
  /// The plies to add to the table's move, or nothing if other moves also beat beta.
  std::optional<int> singularExtension(const Node& node);
  int reductionOf(const Node& node, const Candidate& candidate, bool givesCheck) const;

  Centipawns qsearch(Node& node);
  void qsearchMoves(Node& node, MovePicker& picker);

  TranspositionTable& table_;
  History& history_;
  SearchStack& stack_;
  Evaluator& evaluator_;
  TimeManager& time_;
  const Skill& skill_;
  int rootDepth_ = 0;
  int selDepth_ = 0;
  /// While a null move is being verified, no node is pruned above this ply.
  int nullMoveMinPly_ = 0;
};

}  // namespace malpan
