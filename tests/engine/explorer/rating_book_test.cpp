#include "explorer/rating_book.hpp"

#include "base/random.hpp"
#include "explorer/move_table.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

std::string smallRatingBook() {
  RatingBook::Games games;
  games[ratingBandOf(1500)] = explorerOfGames(
      "1. e4 c6 2. d4 d5 1-0\n\n1. e4 c6 2. d4 d5 0-1\n\n1. e4 e5 1/2-1/2\n\n"
      "1. d4 c6 2. e4 d5 1-0\n\n1. c4 0-1");
  return RatingBook::write(games, 2);
}

/// Games that often agree, so that the book has many positions, counts of all sizes, and cycles.
Explorer narrowRandomGames() {
  Random random(7);
  Explorer explorer;
  for (int count = 0; count < 400; ++count) {
    Position position = positionOf(kStartFen);
    PgnGame game{.tags = {}, .tree = MoveTree(position)};
    game.tags.set("Result", std::array{"1-0", "0-1", "1/2-1/2"}.at(random.next() % 3));
    NodeId node = kRoot;
    for (int plies = random.below(12); plies > 0; --plies) {
      const MoveList moves(position);
      if (moves.size() == 0) break;
      const int choices = std::min(static_cast<int>(moves.size()), 3);
      const Move move = *(moves.end() - 1 - random.below(choices));
      node = game.tree.append(node, move);
      position = position.after(move);
    }
    REQUIRE(explorer.add(game));
  }
  return explorer;
}

}  // namespace

TEST_CASE("a rating's band begins at its lowest rating", "[explorer]") {
  CHECK(ratingBandOf(-5) == 0);
  CHECK(ratingBandOf(1199) == 0);
  CHECK(ratingBandOf(1200) == 1);
  CHECK(ratingBandOf(3500) == kRatingBands.size() - 1);
}

TEST_CASE("the book keeps the usual moves of a band, and counts the rare ones", "[explorer]") {
  const RatingBook book = present(RatingBook::read(smallRatingBook()));
  const Position start = positionOf(kStartFen);
  CHECK(tableOfMoves(start, book.at(start, 1400)) == "e4 3 +1 =1 -1");
  CHECK(book.games(start, 1599) == 5);
  const Position transposed = endOfMovetext("1. d4 c6 2. e4 *");
  CHECK(tableOfMoves(transposed, book.at(transposed, 1500)) == "d5 3 +2 =0 -1");
  CHECK(book.games(endOfMovetext("1. c4 *"), 1500) == 0);
  CHECK(book.at(start, 1600).empty());
  CHECK(RatingBook().at(start, 1500).empty());
  CHECK(RatingBook().games(start, 1500) == 0);
}

TEST_CASE("a book that keeps every move agrees with its games", "[explorer]") {
  RatingBook::Games games;
  games[0] = narrowRandomGames();
  const RatingBook book = present(RatingBook::read(RatingBook::write(games, 1)));
  std::vector<Position> positions{positionOf(kStartFen)};
  for (std::size_t next = 0; next < std::min<std::size_t>(positions.size(), 1000); ++next) {
    const Position position = positions[next];
    const std::vector<MoveStats> moves = games[0].at(position);
    REQUIRE(tableOfMoves(position, book.at(position, 0)) == tableOfMoves(position, moves));
    for (const MoveStats& stats : moves) positions.push_back(position.after(stats.move));
  }
  CHECK(positions.size() > 500);
}

TEST_CASE("a damaged book is refused", "[explorer]") {
  const std::string file = smallRatingBook();
  for (std::size_t at = 0; at < file.size(); ++at) {
    std::string damaged = file;
    damaged[at] ^= 1;
    CHECK_FALSE(RatingBook::read(damaged));
    CHECK_FALSE(RatingBook::read(file.substr(0, at)));
  }
}

}  // namespace malpan
