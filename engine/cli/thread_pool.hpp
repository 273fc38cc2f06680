#pragma once

#include <vector>

#include "human/move_request.hpp"
#include "search/searcher.hpp"

namespace malpan {

/// What a thread takes beside the table, its stack included.
inline constexpr int kMegabytesPerThread = 5;

/// Lazy SMP: every thread searches the same position, and each gains by what the others leave in
/// the table. With more than one, a search does not repeat.
class ThreadPool {
 public:
  ThreadPool(int threads, int tableMegabytes, const Network* network);

  /// As `Searcher`'s. The listener is called on this thread, and hears of all threads' nodes. A
  /// level or a persona has one thread, so that it is the same player anywhere.
  SearchReport search(const MoveRequest& request, const SearchListener& listener);
  void forget();
  void prepare();

 private:
  Searcher main_;
  std::vector<Searcher> helpers_;
};

}  // namespace malpan
