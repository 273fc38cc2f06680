#pragma once

#include "search/searcher.hpp"
#include "wasm/values.hpp"

namespace malpan::js {

/// The use of the module's one searcher. It is refused to a listener that calls back in.
class SearcherLoan {
 public:
  SearcherLoan();
  SearcherLoan(const SearcherLoan&) = delete;
  SearcherLoan& operator=(const SearcherLoan&) = delete;
  ~SearcherLoan();

  explicit operator bool() const { return searcher_ != nullptr; }
  Searcher& operator*() const { return *searcher_; }
  Searcher* operator->() const { return searcher_; }

 private:
  Searcher* searcher_;
};

/// `options` is a `SearchOptions` whose types have been checked. Each listener returns whether to
/// go on.
val search(const val& options, const val& onInfo, const val& onProgress);

/// Only before the first search.
val useNetwork(const std::string& bytes);
val runBench();

/// The `SearchOptions` that ask for the same search.
val optionsOf(const SearchRequest& request);

/// A result's `{ cp }` or `{ mate }`.
Centipawns valueOf(double score, bool isMate);

}  // namespace malpan::js
