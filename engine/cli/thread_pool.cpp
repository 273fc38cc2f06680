#include "cli/thread_pool.hpp"

#include <pthread.h>

#include <atomic>
#include <deque>
#include <utility>

#include "base/memory.hpp"
#include "cli/search_or_play.hpp"

namespace malpan {
namespace {

/// The helpers' part in one search.
class Helping {
 public:
  Helping() = default;
  Helping(const Helping&) = delete;
  Helping& operator=(const Helping&) = delete;
  ~Helping() { finish(); }

  /// Those that the system has no thread for are left out, since a move is still owed.
  void start(std::vector<Searcher>& helpers, SearchRequest request) {
    request.limits = {.depth = request.limits.depth};
    // A `std::thread` has too small a stack for the deepest search, on macOS and with musl.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 2 * kMebibyte);
    for (Searcher& helper : helpers) {
      Task& task =
          tasks_.emplace_back(Task{.owner = this, .searcher = &helper, .request = request});
      if (pthread_create(&task.thread, &attributes, help, &task) != 0) tasks_.pop_back();
    }
    pthread_attr_destroy(&attributes);
  }

  std::uint64_t nodes() const { return nodes_; }

  std::vector<SearchReport> finish() {
    wanted_ = false;
    std::vector<SearchReport> reports;
    for (; !tasks_.empty(); tasks_.pop_front()) {
      pthread_join(tasks_.front().thread, nullptr);
      reports.push_back(std::move(tasks_.front().report));
    }
    return reports;
  }

 private:
  struct Task {
    Helping* owner;
    Searcher* searcher;
    SearchRequest request;
    SearchReport report{};
    pthread_t thread{};
  };

  static void* help(void* argument) {
    Task& task = *static_cast<Task*>(argument);
    std::uint64_t counted = 0;
    const auto onProgress = [&](std::uint64_t nodes) {
      task.owner->nodes_ += nodes - std::exchange(counted, nodes);
      return task.owner->wanted_.load();
    };
    task.report = task.searcher->search(task.request, {.onProgress = onProgress});
    return nullptr;
  }

  std::deque<Task> tasks_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> wanted_ = true;
};

/// A helper's lines are taken only if it saw further, and found no less.
bool knowsBetter(const SearchReport& helper, const SearchReport& chosen) {
  return helper.depth > chosen.depth && helper.lines.front().value >= chosen.lines.front().value;
}

}  // namespace

ThreadPool::ThreadPool(int threads, int tableMegabytes, const Network* network)
    : main_(tableMegabytes, network) {
  for (int i = 1; i < threads; ++i) helpers_.push_back(main_.helper());
}

void ThreadPool::forget() {
  main_.forget();
  for (Searcher& helper : helpers_) helper.forget();
}

void ThreadPool::prepare() {
  main_.prepare();
  for (Searcher& helper : helpers_) helper.prepare();
}

SearchReport ThreadPool::search(const MoveRequest& request, const SearchListener& listener) {
  if (helpers_.empty() || request.level || request.persona) {
    return searchOrPlay(main_, request, listener);
  }

  Helping helping;
  SearchListener forAll = listener;
  forAll.onDepth = [&](SearchReport report) {
    if (report.depth == 1) helping.start(helpers_, request);
    report.nodes += helping.nodes();
    return !listener.onDepth || listener.onDepth(report);
  };
  forAll.onProgress = [&](std::uint64_t nodes) {
    nodes += helping.nodes();
    return nodes < request.limits.nodes.value_or(nodes + 1) &&
           (!listener.onProgress || listener.onProgress(nodes));
  };
  SearchReport chosen = main_.search(request, forAll);
  for (const SearchReport& report : helping.finish()) {
    if (!knowsBetter(report, chosen)) continue;
    chosen.lines = report.lines;
    chosen.depth = report.depth;
  }
  chosen.nodes += helping.nodes();
  return chosen;
}

}  // namespace malpan
