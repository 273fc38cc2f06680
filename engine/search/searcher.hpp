#pragma once

#include <memory>

#include "search/request.hpp"

namespace malpan {

struct Network;

inline constexpr int kDefaultTableMegabytes = 16;

/// The search, and what it remembers from one move to the next. Its memory is the table and
/// under 3 MiB more, taken at the first search, and up to 6 MiB for a tablebase.
class Searcher {
 public:
  /// The network must outlive it. Without one, it uses the hand-written evaluation.
  explicit Searcher(int tableMegabytes = kDefaultTableMegabytes, const Network* network = nullptr);
  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  ~Searcher();

  /// A level always starts afresh, so that it repeats for its seed. With no level and no limit, the
  /// search goes on until the listener stops it.
  SearchReport search(const SearchRequest& request, const SearchListener& listener = {});

  /// Another that shares this one's table, to search beside it on another thread: lazy SMP. It may
  /// search only while this one does, from its first depth on, and with no level.
  Searcher helper();

  /// Makes the next search independent of those before it.
  void forget() { remembers_ = false; }

  /// The same at once, with a table that suits so few nodes. `forget` gives it back its size.
  void startAfresh(std::uint64_t nodes);

  const Network* network() const { return network_; }
  void useNetwork(const Network* network) {
    network_ = network;
    forget();
  }

  /// Does now what the next search would otherwise do on its own time.
  void prepare();

 private:
  struct Memory;

  Memory& memory();

  int tableMegabytes_;
  const Network* network_;
  std::unique_ptr<Memory> memory_;
  bool remembers_ = false;
};

}  // namespace malpan
