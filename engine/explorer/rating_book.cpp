#include "explorer/rating_book.hpp"

#include <algorithm>

#include "base/checksum.hpp"
#include "explorer/move_order.hpp"
#include "explorer/position_key.hpp"

namespace malpan {
namespace {

constexpr std::string_view kRatingBookMagic = "MRB1";
constexpr std::size_t kBandLengthBytes = 3;

}  // namespace

std::size_t ratingBandOf(int rating) {
  const auto isReached = [rating](int lowest) { return lowest <= std::max(rating, 0); };
  return static_cast<std::size_t>(std::ranges::count_if(kRatingBands, isReached)) - 1;
}

std::string RatingBook::write(const Games& games, int leastGames) {
  std::string file(kRatingBookMagic);
  for (const Explorer& band : games) {
    const std::string bytes = BookBand::write(band, leastGames);
    for (std::size_t place = 0; place < kBandLengthBytes; ++place) {
      file += static_cast<char>(bytes.size() >> (8 * place));
    }
    file += bytes;
  }
  return file + checksumOf(file);
}

std::optional<RatingBook> RatingBook::read(std::string_view file) {
  if (!file.starts_with(kRatingBookMagic)) return std::nullopt;
  std::string_view rest = file.substr(0, file.size() - kChecksumBytes);
  if (!rest.starts_with(kRatingBookMagic) || !file.ends_with(checksumOf(rest))) return std::nullopt;
  rest.remove_prefix(kRatingBookMagic.size());
  RatingBook book;
  for (std::string& band : book.packed_) {
    if (rest.size() < kBandLengthBytes) return std::nullopt;
    std::size_t length = 0;
    for (std::size_t place = 0; place < kBandLengthBytes; ++place) {
      length |= std::size_t{static_cast<unsigned char>(rest[place])} << (8 * place);
    }
    rest.remove_prefix(kBandLengthBytes);
    if (rest.size() < length) return std::nullopt;
    band = rest.substr(0, length);
    rest.remove_prefix(length);
  }
  if (!rest.empty()) return std::nullopt;
  return book;
}

std::vector<MoveStats> RatingBook::at(const Position& position, int rating) const {
  const BookBand& band = bandFor(rating);
  const std::span<const MoveStats> kept = band.movesOf(band.find(explorerKey(position)));
  std::vector<MoveStats> moves(kept.begin(), kept.end());
  sortMostPlayedFirst(moves);
  return moves;
}

int RatingBook::games(const Position& position, int rating) const {
  return bandFor(rating).find(explorerKey(position)).games;
}

const BookBand& RatingBook::bandFor(int rating) const {
  const std::size_t place = ratingBandOf(rating);
  std::optional<BookBand>& band = bands_[place];
  if (!band) band = packed_[place].empty() ? BookBand() : BookBand::read(packed_[place]);
  return *band;
}

}  // namespace malpan
