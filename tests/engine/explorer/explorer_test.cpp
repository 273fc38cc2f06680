#include "explorer/move_table.hpp"

namespace malpan {
namespace {

std::string exploredAfter(const Explorer& explorer, std::string_view moves, GameMask among = {}) {
  const Position position = endOfMovetext(std::string(moves) + " *");
  return tableOfMoves(position, explorer.at(position, among));
}

constexpr std::string_view kFourGames =
    "1. e4 c6 2. d4 1-0\n\n1. d4 c6 2. e4 d5 0-1\n\n1. e4 c6 2. d4 d5 1/2-1/2\n\n1. e4 e5 *";

}  // namespace

TEST_CASE("moves come most played first, and an unfinished game has no result", "[explorer]") {
  CHECK(exploredAfter(explorerOfGames(kFourGames), "") == "e4 3 +1 =1 -0, d4 1 +0 =0 -1");
  CHECK(exploredAfter(explorerOfGames(kFourGames), "1. e4") == "c6 2 +1 =1 -0, e5 1 +0 =0 -0");
  CHECK(exploredAfter(explorerOfGames(kFourGames), "1. a3").empty());
  CHECK(exploredAfter(Explorer(), "").empty());
}

TEST_CASE("transpositions count together", "[explorer]") {
  const Explorer explorer = explorerOfGames(kFourGames);
  CHECK(exploredAfter(explorer, "1. d4 c6 2. e4") == "d5 2 +0 =1 -1");
  CHECK(explorer.gamesAt(endOfMovetext("1. d4 c6 2. e4 *")) ==
        std::vector<GameAtPly>{{0, 3}, {1, 3}, {2, 3}});
}

TEST_CASE("a game counts once for a position and move", "[explorer]") {
  const Explorer explorer =
      explorerOfGames("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 1-0");
  CHECK(exploredAfter(explorer, "") == "e4 1 +1 =0 -0, Nf3 1 +1 =0 -0");
  CHECK(explorer.gamesAt(endOfMovetext("1. Nf3 *")) == std::vector<GameAtPly>{{0, 1}});
}

TEST_CASE("a right to castle or to take en passant makes another position", "[explorer]") {
  const Explorer moved = explorerOfGames("1. Nf3 Nf6 2. Rg1 Ng8 3. Rh1 Nf6 4. e4 *");
  CHECK(exploredAfter(moved, "1. Nf3 Nf6") == "Rg1 1 +0 =0 -0");
  const Explorer passing = explorerOfGames("1. e4 e6 2. e5 d5 3. exd6 *");
  CHECK(exploredAfter(passing, "1. e4 e6 2. e5 d5") == "exd6 1 +0 =0 -0");
  CHECK(exploredAfter(passing, "1. e4 d5 2. e5 e6").empty());
}

TEST_CASE("only the main line counts, to its depth, and no null move", "[explorer]") {
  const Explorer explorer = explorerOfGames("1. e4 (1. d4) -- 2. d4 d5 3. e5 *", 4);
  CHECK(exploredAfter(explorer, "") == "e4 1 +0 =0 -0");
  CHECK(exploredAfter(explorer, "1. e4").empty());
  CHECK(exploredAfter(explorer, "1. e4 -- 2. d4") == "d5 1 +0 =0 -0");
  CHECK(exploredAfter(explorer, "1. e4 -- 2. d4 d5").empty());
}

TEST_CASE("Chess960 shares its positions with standard chess, and King Capture does not",
          "[explorer]") {
  const std::string fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
  const std::string setUp = "\"][FEN \"" + fen + "\"]";
  const Explorer explorer = explorerOfGames("[Variant \"Chess960" + setUp + " 1. e4 *\n\n" +
                                            "[Variant \"King Capture" + setUp + " 1. e3 *");
  const Position standard = positionOf(fen);
  const Position capture = positionOf(fen, RuleSet::KingCapture);
  CHECK(tableOfMoves(standard, explorer.at(standard)) == "e4 1 +0 =0 -0");
  CHECK(tableOfMoves(capture, explorer.at(capture)) == "e3 1 +0 =0 -0");
}

TEST_CASE("a mask picks games, and leaves out those past its end", "[explorer]") {
  const Explorer explorer = explorerOfGames(kFourGames);
  CHECK(exploredAfter(explorer, "", std::string_view("\0\1\1", 3)) ==
        "d4 1 +0 =0 -1, e4 1 +0 =1 -0");
  CHECK(exploredAfter(explorer, "", "").empty());
}

TEST_CASE("the last games can be taken back", "[explorer]") {
  Explorer explorer = explorerOfGames(kFourGames);
  explorer.shrinkTo(1);
  CHECK(exploredAfter(explorer, "") == "e4 1 +1 =0 -0");
  REQUIRE(explorer.add(readGame("1. c4 0-1")));
  CHECK(exploredAfter(explorer, "") == "c4 1 +0 =0 -1, e4 1 +1 =0 -0");
}

TEST_CASE("a saved game is restored, unless a byte has changed", "[explorer]") {
  const std::string saved = explorerOfGames(kFourGames).save(1);
  Explorer explorer;
  for (std::size_t at = 0; at < saved.size(); ++at) {
    std::string damaged = saved;
    damaged[at] ^= 1;
    CHECK_FALSE(explorer.restore(damaged));
    CHECK_FALSE(explorer.restore(saved.substr(0, at)));
  }
  REQUIRE(explorer.restore(saved));
  CHECK(explorer.size() == 1);
  CHECK(exploredAfter(explorer, "1. e4 c6 2. d4") == "d5 1 +0 =0 -1");
}

}  // namespace malpan
