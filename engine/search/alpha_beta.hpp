#pragma once

#include <optional>
#include <vector>

#include "search/correction_history.hpp"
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

/// What one thread keeps for itself, from search to search.
struct ThreadMemory {
  History history;
  CorrectionHistory corrections;
  SearchStack stack;
  Evaluator evaluator;
};

/// Principal variation search below the root. alpha_beta.cpp has its loop, pruning.cpp what it
/// leaves out, reductions.cpp how deep it looks, learning.cpp what it remembers, and quiescence.cpp
/// its leaves.
class AlphaBeta {
 public:
  AlphaBeta(TranspositionTable& table, ThreadMemory& memory, TimeManager& time, const Skill& skill)
      : table_(table),
        history_(memory.history),
        corrections_(memory.corrections),
        stack_(memory.stack),
        evaluator_(memory.evaluator),
        time_(time),
        skill_(skill) {}

  /// The value of the root's `move`, tried after `movesBefore` others. Its PV is the stack's at
  /// ply 1. Once the search must stop, the value means nothing, and the next call must be the same:
  /// it goes on from where this one stopped.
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
    /// A large one marks a position that is hard to judge.
    Centipawns correction = 0;
    Centipawns staticEval = 0;
    /// The evaluation, or the table's value where that is a better guess.
    Centipawns estimate = 0;
    /// The plies to add to the table's move.
    int extension = 0;
    Centipawns best = -kInfinity;
    Move bestMove = kNoMove;
    int moveCount = 0;
  };

  /// A move, and how far its search has got. It may take three passes.
  struct Candidate {
    enum class Pass : std::uint8_t { Reduced, NullWindow, FullWindow };

    Move move = kNoMove;
    bool isQuiet = false;
    int history = 0;
    int depth = 0;
    Pass pass = Pass::Reduced;
    std::optional<int> reduction{};
  };

  /// How far a node has got with its moves.
  struct MoveLoop {
    static constexpr int kCapacity = 48;

    MoveLoop(const Position& position, const History& history, const MovePicker::Hints& hints)
        : picker(position, history, hints, MovePicker::Scope::AllMoves) {}

    MovePicker picker;
    Candidate candidate;
    /// Those that failed to cause a cutoff, to be marked down if a later one does.
    IntArray<Move, kCapacity> failed;
    int failures = 0;
  };

  struct SuspendedNode {
    SuspendedNode(const Node& at, const MoveLoop& progress) : node(at), loop(progress) {}

    Node node;
    MoveLoop loop;
  };

  /// A node is taken by reference, because copying one is a call to `memcpy` in wasm.
  Centipawns search(Node&& node);
  Centipawns searchAside(Node&& node);
  Centipawns resume();
  Centipawns searchMoves(Node& node, MoveLoop& loop);
  bool pickMove(Node& node, MoveLoop& loop);
  Centipawns searchMove(const Node& node, Candidate& candidate);
  std::optional<Centipawns> enter(Node& node);
  static bool ttCutoff(const Node& node);
  void setStaticEval(Node& node);
  MovePicker::Hints hintsFor(const Node& node) const;
  Candidate candidateOf(const Node& node, Move move) const;
  bool overlooks(const Node& node, Move move) const;
  bool accept(Node& node, Move move, Centipawns value);

  std::optional<Centipawns> pruneNode(const Node& node);
  std::optional<Centipawns> razor(const Node& node);
  static std::optional<Centipawns> reverseFutility(const Node& node);
  std::optional<Centipawns> nullMove(const Node& node);
  std::optional<Centipawns> probCut(const Node& node);
  bool prunesMove(const Node& node, const Candidate& candidate, MovePicker& picker) const;

  void adjustDepthInHindsight(Node& node) const;
  std::optional<Centipawns> extendSingular(Node& node);
  static int lateMoveDepth(const Node& node, const Candidate& candidate);
  int reductionOf(const Node& node, const Candidate& candidate, bool givesCheck) const;

  void learnFromCutoff(const Node& node, const MoveLoop& loop);
  void learnFromTTCutoff(const Node& node);
  void learnFromSecondLook(const Node& node, const Candidate& candidate, bool held);
  void learnFromEval(const Node& node);
  void learnFromFailLow(const Node& node);
  void storeResult(const Node& node);

  Centipawns qsearch(Node& node);
  bool evaluatesLazily(Node& node);
  void qsearchMoves(Node& node, MovePicker& picker);

  TranspositionTable& table_;
  History& history_;
  CorrectionHistory& corrections_;
  SearchStack& stack_;
  Evaluator& evaluator_;
  TimeManager& time_;
  const Skill& skill_;
  int rootDepth_ = 0;
  int selDepth_ = 0;
  /// While a null move is being verified, no node is pruned above this ply.
  int nullMoveMinPly_ = 0;
  /// The path on which the search stopped: the root's move, and the nodes below, deepest first.
  Candidate rootCandidate_;
  std::vector<SuspendedNode> suspended_;
};

}  // namespace malpan
