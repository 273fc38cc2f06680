#include <algorithm>

#include "base/checksum.hpp"
#include "explorer/rating_book.hpp"
#include "rules/move_list.hpp"
#include "rules/validation.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

/// Along the most played line of a band.
void expectSoundMoves(const RatingBook& book, int rating) {
  Position position = startingPosition(RuleSet::Standard);
  for (int ply = 0; ply < 40; ++ply) {
    const std::vector<MoveStats> moves = book.at(position, rating);
    if (moves.empty()) return;
    const MoveList legal(position);
    int games = 0;
    for (const MoveStats& stats : moves) {
      expect(std::ranges::count(legal, stats.move) == 1, "a book's move is legal");
      expect(std::min({stats.white, stats.draws, stats.black}) >= 0, "no result is negative");
      expect(stats.white + stats.draws + stats.black == stats.games, "the results add up");
      games += stats.games;
    }
    expect(games <= book.games(position, rating), "the moves have at most all the games");
    position = position.after(moves[0].move);
  }
}

/// No mutation would get past the checksum, so the input is a file without one.
bool checkBook(std::string_view input) {
  const std::optional<RatingBook> book = RatingBook::read(std::string(input) + checksumOf(input));
  if (!book) return RatingBook::read(input).has_value();
  for (const int rating : kRatingBands) expectSoundMoves(*book, rating);
  return true;
}

}  // namespace

Target bookTarget() {
  RatingBook::Games games;
  PgnReader reader = readerOfWritten(
      "1. e4 c6 2. d4 d5 3. exd5 cxd5 1-0\n\n1. e4 c6 2. d4 d5 0-1\n\n1. e4 e5 1/2-1/2\n\n"
      "1. d4 c6 2. e4 d5 1-0\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. c4 0-1");
  while (const std::optional<PgnEntry> entry = reader.next()) {
    expect(static_cast<bool>(games[1].add(entry->game)), "a seed's game is counted");
  }
  std::string file = RatingBook::write(games, 1);
  file.resize(file.size() - kChecksumBytes);
  return {.name = "book", .check = checkBook, .seeds = {file}, .rounds = 60};
}

}  // namespace malpan::fuzz
