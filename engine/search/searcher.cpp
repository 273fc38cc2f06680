#include "search/searcher.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/root.hpp"

namespace malpan {
namespace {

Limits limitsOf(const SearchRequest& request, const Skill& skill) {
  Limits limits = request.limits;
  if (!request.level) return limits;
  const SkillSettings& settings = skill.settings();
  limits.depth = std::min(limits.depth.value_or(settings.depth), settings.depth);
  limits.nodes = std::min(limits.nodes.value_or(settings.nodes), settings.nodes);
  return limits;
}

const Network* networkFor(const SearchRequest& request, const Network* network) {
  return !request.level || request.level->usesNetwork() ? network : nullptr;
}

/// Decides after each depth whether another is worth its time.
class IterationControl {
 public:
  IterationControl(const Limits& limits, const TimeManager& time) : limits_(limits), time_(time) {}

  bool goesOn(const Root& root, int depth) {
    const Centipawns value = root.bestValue();
    const Centipawns fall = depth == 1 ? 0 : std::clamp(lastValue_ - value, 0, 50);
    stableDepths_ = root.bestMove() == lastMove_ ? std::min(stableDepths_ + 1, 6) : 0;
    lastMove_ = root.bestMove();
    lastValue_ = value;

    if (limits_.mate && value >= mateInMoves(*limits_.mate)) return false;
    // Well past the length of a mate, a shorter one will not turn up.
    const bool economical = limits_.clock || limits_.moveTime || limits_.nodes;
    if (economical && isDecisive(value) && depth >= 2 * (kMate - std::abs(value)) + 6) return false;
    if (limits_.clock && root.isForced()) return false;

    // More time when the best move keeps changing, has close rivals, or is looking worse.
    const int unsettled = 130 - 8 * stableDepths_ + fall;
    return time_.allowsAnotherDepth(unsettled * (190 - root.bestMoveNodeShare() * 5 / 4) / 100);
  }

 private:
  const Limits& limits_;
  const TimeManager& time_;
  Move lastMove_ = kNoMove;
  Centipawns lastValue_ = 0;
  int stableDepths_ = 0;
};

/// Where a search stopped.
struct SuspendedSearch {
  Key key;
  std::size_t plies;
  int lines;
  Root root;
  SearchReport report;
};

}  // namespace

struct Searcher::Memory {
  explicit Memory(int tableMegabytes) : table(tableMegabytes) {}

  TranspositionTable table;
  History history;
  SearchStack stack;
  Evaluator evaluator;
  std::optional<SuspendedSearch> last;
};

Searcher::Searcher(int tableMegabytes, const Network* network)
    : tableMegabytes_(tableMegabytes), network_(network) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

Searcher::Memory& Searcher::memory() {
  if (!memory_) memory_ = std::make_unique<Memory>(tableMegabytes_);
  return *memory_;
}

void Searcher::prepare() {
  if (remembers_) return;
  memory().table.clear();
  memory().history.clear();
  remembers_ = true;
}

SearchReport Searcher::search(const SearchRequest& request, const SearchListener& listener) {
  auto& [table, history, stack, evaluator, last] = memory();
  const Position position = stack.begin(request.start, request.moves);
  if (const std::optional<Outcome> outcome = outcomeWithoutMoves(position)) {
    return {.lines = {{.value = outcome->winner ? matedAt(0) : kDraw}}};
  }

  const Skill skill =
      request.level ? Skill(*request.level, request.seed, position, stack[0].previous) : Skill();
  const Limits limits = limitsOf(request, skill);
  TimeManager time(limits, listener);
  const Key key = stack[0].zobrist.key();
  const bool resumes = request.resumes && remembers_ && !request.level && last &&
                       last->key == key && last->plies == request.moves.size() &&
                       last->lines == request.lines;
  if (request.level) {
    table.clear(limits.nodes);
    history.clear();
    forget();
  } else if (!resumes) {
    prepare();
    table.newSearch();
  }

  evaluator.begin(networkFor(request, network_), position);
  AlphaBeta alphaBeta(table, history, stack, evaluator, time, skill);
  Root root = resumes ? last->root : Root(position, request, skill, stack[0].previous);
  IterationControl iterations(limits, time);
  SearchReport report = resumes ? last->report : SearchReport{.lines = root.lines()};
  for (int depth = report.depth + 1; depth <= std::min(limits.depth.value_or(kMaxDepth), kMaxDepth);
       ++depth) {
    const bool finished = root.search(depth, alphaBeta, stack, time);
    // Lines of different depths cannot be compared, but a single one can only have improved.
    if (finished || request.lines == 1) report.lines = root.lines();
    if (finished) report.depth = depth;
    report.selDepth = alphaBeta.selDepth();
    report.nodes = time.nodes();
    report.time = time.elapsed();
    report.hashfull = table.hashfull();
    if (!finished || (listener.onDepth && !listener.onDepth(report))) break;
    if (depth == 1) time.finishFirstDepth();
    if (time.shouldStop() || !iterations.goesOn(root, depth)) break;
  }
  last = SuspendedSearch{key, request.moves.size(), request.lines, std::move(root), report};
  return report;
}

}  // namespace malpan
