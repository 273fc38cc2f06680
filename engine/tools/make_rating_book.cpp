// Writes the book of what each band of ratings plays, as deep as fits. See docs/dev/data.md.
//   make_rating_book BOOK --games FILE

#include <fstream>
#include <iostream>

#include "base/text.hpp"
#include "explorer/rating_book.hpp"
#include "rules/validation.hpp"
#include "tools/training/pgn_file.hpp"

namespace malpan {
namespace {

/// gzip makes it no smaller, and adds a header.
constexpr std::size_t kLargestRatingBook = 199'000;
/// Fewer games say nothing of what is usual.
constexpr int kFewestBookGames = 3;
constexpr int kPliesInRatingBook = 60;

/// Nothing for a game that is not a finished one of standard chess between two rated people.
std::optional<int> averageRatingOf(const PgnGame& game) {
  const Position& start = game.tree.start();
  if (game.result() == "*" || start.rules() != RuleSet::Standard ||
      !start.repeats(startingPosition(RuleSet::Standard))) {
    return std::nullopt;
  }
  int sum = 0;
  for (const std::string side : {"White", "Black"}) {
    const int rating = parseCount(game.tags.valueOr(side + "Elo"), 9999).value_or(0);
    if (rating == 0 || game.tags.valueOr(side + "Title") == "BOT") return std::nullopt;
    sum += rating;
  }
  return sum / 2;
}

TextResult<Done> makeRatingBook(const std::string& gamesFile, const std::string& bookFile) {
  RatingBook::Games games;
  games.fill(Explorer(kPliesInRatingBook));
  bool found = false;
  bool fits = true;
  TextResult<Done> read = forEachGameIn(gamesFile, [&](const PgnGame& game) {
    const std::optional<int> rating = averageRatingOf(game);
    if (!rating) return;
    found = true;
    fits = fits && games[ratingBandOf(*rating)].add(game);
  });
  if (!read) return read;
  if (!fits) return "There is not enough memory for " + gamesFile + '.';
  if (!found) return gamesFile + " has no finished games with WhiteElo and BlackElo.";

  int least = kFewestBookGames;
  std::string book = RatingBook::write(games, least);
  while (book.size() > kLargestRatingBook) {
    least += 1 + least / 10;
    book = RatingBook::write(games, least);
  }
  if (!(std::ofstream(bookFile, std::ios::binary) << book << std::flush)) {
    return "Cannot write " + bookFile + '.';
  }
  for (std::size_t band = 0; band < games.size(); ++band) {
    std::cout << "From " << kRatingBands[band] << ": " << games[band].size() << " games\n";
  }
  std::cout << book.size() << " bytes hold each move of at least " << least << " games.\n";
  return Done{};
}

}  // namespace
}  // namespace malpan

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  if (arguments.size() != 3 || arguments[1] != "--games") {
    std::cerr << "Usage: make_rating_book BOOK --games FILE\n";
    return 2;
  }
  const auto made = malpan::makeRatingBook(arguments[2], arguments[0]);
  if (!made) std::cerr << made.error() << '\n';
  return made ? 0 : 1;
}
