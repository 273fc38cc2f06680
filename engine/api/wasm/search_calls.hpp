#pragma once

#include "api/wasm/values.hpp"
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

/// The `SearchOptions` that ask for the same search.
val optionsOf(const SearchRequest& request);

/// A result's `{ cp }` or `{ mate }`.
Centipawns valueOf(double score, bool isMate);

}  // namespace malpan::js
