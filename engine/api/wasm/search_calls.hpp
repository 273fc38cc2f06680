#pragma once

#include "api/wasm/values.hpp"
#include "human/human_model.hpp"
#include "search/searcher.hpp"

namespace malpan::js {

/// The use of the module's one searcher. It is refused to a listener that calls back in.
class SearcherLock {
 public:
  SearcherLock();
  SearcherLock(const SearcherLock&) = delete;
  SearcherLock& operator=(const SearcherLock&) = delete;
  ~SearcherLock();

  explicit operator bool() const { return searcher_ != nullptr; }
  Searcher& operator*() const { return *searcher_; }
  Searcher* operator->() const { return searcher_; }

 private:
  Searcher* searcher_;
};

/// It calls `onProgress` now and then, which returns whether to go on.
inline SearchListener listenerOf(const val& onProgress) {
  constexpr int kCallsToOne = 16;
  return {.onProgress = [&, calls = 0](std::uint64_t) mutable {
    return calls++ % kCallsToOne != 0 || onProgress().isTrue();
  }};
}

/// The table of openings and the report's baseline, from the wasm's own custom sections.
inline std::string onlyBook;
inline std::string onlyBaseline;

/// Null for the hand-written evaluation. Only a search needs the lock, so a listener may use this.
const Network* moduleNetwork();

/// The module's model of human play, if it has been given one and the rules allow it.
Result<const HumanModel*> humanModelFor(RuleSet rules);

/// The `SearchOptions` that ask for the same search.
val optionsOf(const MoveRequest& request);

/// A result's `{ cp }` or `{ mate }`.
Centipawns valueOf(double score, bool isMate);

}  // namespace malpan::js
