#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explorer/explorer.hpp"
#include "search/zobrist.hpp"

namespace malpan {

/// What one band of ratings plays. Its bytes hold no position: they are a walk from the start
/// through every move that is kept. docs/dev/formats.md has the format.
class BookBand {
 public:
  struct Entry {
    Key key = 0;
    /// All that went on from the position.
    int games = 0;
    /// Its moves among the band's.
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// Keeps each move that at least `leastGames` of the games played. All must have a result.
  static std::string write(const Explorer& games, int leastGames);
  /// Whatever the bytes, its moves are legal and its size is bounded.
  static BookBand read(std::string_view bytes);

  /// With no games if the position is not in the book.
  const Entry& find(Key key) const { return entries_[slotOf(key)]; }
  std::span<const MoveStats> movesOf(const Entry& entry) const {
    return std::span(moves_).subspan(entry.first, entry.count);
  }

 private:
  template <class Coder, class Source>
  void walk(Coder& coder, int leastGames, Source movesAt);
  std::size_t slotOf(Key key) const;
  void insert(const Entry& entry);

  /// A hash table that is never more than half full.
  std::vector<Entry> entries_ = std::vector<Entry>(2);
  std::size_t positions_ = 0;
  std::vector<MoveStats> moves_;
};

}  // namespace malpan
