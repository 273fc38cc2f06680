#include "search/searcher.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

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

/// The lower levels do without the network and the tablebase.
bool isWellInformed(const SearchRequest& request) {
  return !request.level || request.level->usesNetwork();
}

/// As far as the time allows. Returns whether it has learnt anything.
bool extend(Tablebase& tablebase, const Position& root, const TimeManager& time) {
  bool grew = false;
  while (time.allowsPreparation() && tablebase.extendFor(root)) grew = true;
  return grew;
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

/// One search, which can be stopped and taken up again.
class IterativeDeepening {
 public:
  IterativeDeepening(const SearchRequest& request, const Position& position, const Skill& skill,
                     TranspositionTable& table, ThreadMemory& memory, const Tablebase* tablebase)
      : request_(request),
        table_(table),
        memory_(memory),
        skill_(skill),
        root_(position, request, skill_, memory.stack[0].previous, tablebase) {}

  bool isAbout(const SearchRequest& request) const {
    return !request.level && !request_.level && request.start.rules() == request_.start.rules() &&
           request.start.repeats(request_.start) &&
           request.start.halfmoveClock() == request_.start.halfmoveClock() &&
           request.moves == request_.moves && request.lines == request_.lines &&
           request.candidates == request_.candidates;
  }

  SearchReport run(const Limits& limits, const SearchListener& listener,
                   TimeManager::Instant started) {
    time_ = TimeManager(limits, listener, started);
    if (report_.lines.empty()) takeLines();
    IterationControl iterations(limits, time_);
    while (report_.depth < std::min(limits.depth.value_or(kMaxDepth), kMaxDepth)) {
      const bool finished = root_.search(report_.depth + 1, alphaBeta_, memory_.stack, time_);
      // Lines of different depths cannot be compared, but a single one can only have improved.
      if (finished || request_.lines == 1) takeLines();
      if (finished) ++report_.depth;
      report_.selDepth = alphaBeta_.selDepth();
      report_.nodes = time_.nodes();
      report_.time = time_.elapsed();
      report_.hashfull = table_.hashfull();
      if (!finished || (listener.onDepth && !listener.onDepth(report_))) break;
      if (report_.depth == 1) time_.finishFirstDepth();
      if (time_.shouldStop() || !iterations.goesOn(root_, report_.depth)) break;
    }
    return report_;
  }

 private:
  void takeLines() {
    report_.lines = root_.lines();
    if (!request_.normalises) return;
    for (PvLine& line : report_.lines) line.value = memory_.evaluator.normalise(line.value);
  }

  SearchRequest request_;
  TranspositionTable& table_;
  ThreadMemory& memory_;
  Skill skill_;
  TimeManager time_;
  AlphaBeta alphaBeta_{table_, memory_, time_, skill_};
  Root root_;
  SearchReport report_;
};

}  // namespace

struct Searcher::Memory {
  explicit Memory(int tableMegabytes) : ownTable(tableMegabytes) {}

  ThreadMemory thread;
  std::optional<IterativeDeepening> last;
  TranspositionTable* table = &ownTable;
  TranspositionTable ownTable;
  const Tablebase* tablebase = &ownTablebase;
  Tablebase ownTablebase;

  void clear(std::optional<std::uint64_t> forNodes = std::nullopt) {
    if (table == &ownTable) ownTable.clear(forNodes);
    thread.history.clear();
    thread.corrections.clear();
    last.reset();
  }
};

Searcher::Searcher(int tableMegabytes, const Network* network)
    : tableMegabytes_(tableMegabytes), network_(network) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

Searcher Searcher::helper() {
  Searcher helper(0, network_);
  helper.memory().table = memory().table;
  helper.memory().tablebase = memory().tablebase;
  return helper;
}

Searcher::Memory& Searcher::memory() {
  if (!memory_) memory_ = std::make_unique<Memory>(tableMegabytes_);
  return *memory_;
}

void Searcher::prepare() {
  if (!std::exchange(remembers_, true)) memory().clear();
}

void Searcher::startAfresh(std::uint64_t nodes) {
  memory().clear(nodes);
  remembers_ = true;
}

SearchReport Searcher::search(const SearchRequest& request, const SearchListener& listener) {
  const TimeManager::Instant started = std::chrono::steady_clock::now();
  auto& [thread, last, table, ownTable, tablebase, ownTablebase] = memory();
  const bool informed = isWellInformed(request);
  const bool knowsMore =
      informed && tablebase == &ownTablebase &&
      extend(ownTablebase, request.root(), TimeManager(request.limits, listener, started));
  if (request.resumes && !knowsMore && remembers_ && last && last->isAbout(request)) {
    return last->run(request.limits, listener, started);
  }
  last.reset();
  const Position& position = thread.stack.begin(request.start, request.moves);
  if (const std::optional<Outcome> outcome = outcomeWithoutMoves(position)) {
    return {.lines = {{.value = outcome->winner ? matedAt(0) : kDraw}}};
  }

  const Skill skill = request.level
                          ? Skill(*request.level, request.seed, position, thread.stack[0].previous)
                          : Skill();
  const Limits limits = limitsOf(request, skill);
  if (request.level) {
    memory().clear(limits.nodes);
    forget();
  } else {
    prepare();
    ownTable.newSearch();
  }
  thread.evaluator.begin(informed ? network_ : nullptr, position);
  const Tablebase* const ofRoot = informed && tablebase->holds(position) ? tablebase : nullptr;
  return last.emplace(request, position, skill, *table, thread, ofRoot)
      .run(limits, listener, started);
}

}  // namespace malpan
