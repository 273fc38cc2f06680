#include "cli/thread_pool.hpp"

#include <atomic>
#include <system_error>
#include <thread>
#include <utility>

namespace malpan {
namespace {

/// The helpers' part in one search.
class Helping {
 public:
  explicit Helping(std::size_t helpers) : reports_(helpers) {}
  Helping(const Helping&) = delete;
  Helping& operator=(const Helping&) = delete;
  ~Helping() { finish(); }

  void start(std::vector<Searcher>& helpers, SearchRequest request) {
    request.limits = {.depth = request.limits.depth};
    for (Searcher& helper : helpers) {
      SearchReport& report = reports_[threads_.size()];
      try {
        threads_.emplace_back(
            [this, &helper, &report, request] { report = help(helper, request); });
      } catch (const std::system_error&) {
        // The system has no more threads to give, and a move is still owed.
        return;
      }
    }
  }

  std::uint64_t nodes() const { return nodes_; }

  const std::vector<SearchReport>& finish() {
    wanted_ = false;
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
    return reports_;
  }

 private:
  SearchReport help(Searcher& helper, const SearchRequest& request) {
    std::uint64_t counted = 0;
    const auto onProgress = [&](std::uint64_t nodes) {
      nodes_ += nodes - std::exchange(counted, nodes);
      return wanted_.load();
    };
    return helper.search(request, {.onProgress = onProgress});
  }

  std::vector<SearchReport> reports_;
  std::vector<std::thread> threads_;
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
#if defined(__EMSCRIPTEN__)
  // The tests run there too, where no thread can be started.
  threads = 1;
#endif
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

SearchReport ThreadPool::search(const SearchRequest& request, const SearchListener& listener) {
  if (helpers_.empty() || request.level) return main_.search(request, listener);

  Helping helping(helpers_.size());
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
