#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explorer/book_band.hpp"
#include "explorer/move_stats.hpp"

namespace malpan {

/// The lowest rating of each band, on lichess's scale.
inline constexpr std::array kRatingBands{0, 1200, 1400, 1600, 1800, 2000, 2200};

/// Its place in `kRatingBands`.
std::size_t ratingBandOf(int rating);

/// What people play, by the average of the two players' ratings. By default it is empty.
class RatingBook {
 public:
  using Games = std::array<Explorer, kRatingBands.size()>;

  /// A book's file, with each move that at least `leastGames` of a band's games played.
  static std::string write(const Games& games, int leastGames);
  /// Nothing if the file is damaged, or is none.
  static std::optional<RatingBook> read(std::string_view file);

  /// Most played first, and empty beyond the book.
  std::vector<MoveStats> at(const Position& position, int rating) const;
  /// All the band's games that went on from the position, also by moves too rare to be kept.
  int games(const Position& position, int rating) const;

 private:
  const BookBand& bandFor(int rating) const;

  std::array<std::string, kRatingBands.size()> packed_;
  /// Each is unpacked when it is first asked for.
  mutable std::array<std::optional<BookBand>, kRatingBands.size()> bands_;
};

}  // namespace malpan
