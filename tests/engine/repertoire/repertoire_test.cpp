#include "repertoire/departure.hpp"
#include "repertoire/preparing.hpp"

namespace malpan {
namespace {

std::string departureIn(const Repertoire& repertoire, const std::string& movetext) {
  const Record game = recordAfter(movetext);
  const std::optional<Departure> departure = departureOf(repertoire, game);
  if (!departure) return "none";
  std::string text = std::string(nameOf(departure->kind)) + ' ' + std::to_string(departure->plies);
  if (!departure->prepared) return text;
  return text + ' ' + writeSan(game.plies()[departure->plies].position, *departure->prepared);
}

}  // namespace

TEST_CASE("Lines of a repertoire that transpose are one", "[repertoire]") {
  const Repertoire repertoire =
      repertoireOf(Side::White, "1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3) 2. c4 e6 3. Nc3");
  const PositionId id = idAfter(repertoire, "1. c4 e6 2. d4 Nf6");
  CHECK(repertoire.moves(id).size() == 2);
  CHECK(sanOfLine(repertoire.routes().lineTo(id)) == "d4 Nf6 c4 e6");
}

TEST_CASE("A position's key has an en passant square only if it can be used", "[repertoire]") {
  CHECK(epdOf(recordAfter("1. e4").current()).ends_with(" b KQkq -"));
  CHECK(epdOf(recordAfter("1. e4 a6 2. e5 d5").current()).ends_with(" w KQkq d6"));
}

TEST_CASE("A move that its author warns of is not the first choice", "[repertoire]") {
  const std::string movetext = "1. e4 e5 2. Nf3 f6? (2... Nc6)";
  const auto firstOf = [&](Side side) {
    const Repertoire repertoire = repertoireOf(side, movetext);
    const Move move = repertoire.moves(idAfter(repertoire, "1. e4 e5 2. Nf3"))[0].move;
    return writeUci(move, RuleSet::Standard);
  };
  CHECK(firstOf(Side::Black) == "b8c6");
  CHECK(firstOf(Side::White) == "f7f6");
}

TEST_CASE("What follows a null move is left out of a repertoire", "[repertoire]") {
  const MovesOfGame found = movesOfGame(readGame("1. e4 -- (1... e5) 2. d4 *").tree, Side::White);
  CHECK(found.moves.size() == 2);
  CHECK(found.passes == 1);
}

TEST_CASE("A repertoire is written with each position once, cycles and all", "[repertoire]") {
  const auto written = [](const std::string& movetext) {
    return movetextOf(gameOfRepertoire(repertoireOf(Side::White, movetext)).game);
  };
  CHECK(written("1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nc3) 2. c4 e6") ==
        "1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3 *");
  CHECK(written("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 d5") == "1. Nf3 Nf6 (1... d5) 2. Ng1 Ng8 *");
}

TEST_CASE("What is damaged in a saved repertoire costs nothing else", "[repertoire]") {
  Repertoire repertoire(Side::White);
  restorePositions(repertoire, "nonsense\te2e4\n\n" + repertoire.epd(kUsualStart) +
                                   "\te2e5 d2d4 zz d2d4\n8/8/8/8/8/8/8/8 w - -\ta1a2");
  CHECK(movetextOf(gameOfRepertoire(repertoire).game) == "1. d4 *");
}

TEST_CASE("A game leaves a repertoire where it last stood in it", "[repertoire]") {
  const Repertoire repertoire =
      repertoireOf(Side::White, "1. d4 Nf6 (1... d5 2. c4 (2. Bf4) e6) 2. c4 e6 3. Nc3");
  CHECK(departureIn(repertoire, "1. e4 e5") == "player 0 d4");
  CHECK(departureIn(repertoire, "1. d4 Nf6 2. Nf3 g6") == "player 2 c4");
  CHECK(departureIn(repertoire, "1. d4 f5 2. c4") == "opponent 1");
  CHECK(departureIn(repertoire, "1. d4 d5 2. c4 e6 3. Nc3") == "opponent 3");
  CHECK(departureIn(repertoire, "1. d4 d5 2. Bf4 c5") == "lineEnd 3");
  CHECK(departureIn(repertoire, "1. c4 e6 2. d4 Nf6 3. Nc3 Bb4") == "lineEnd 5");
  CHECK(departureIn(repertoire, "1. d4 Nf6") == "gameEnd 2");
  CHECK(departureIn(repertoire, "1. d4 Nf6 2. c4 e6 3. Nc3") == "gameEnd 5");
  CHECK(departureIn(repertoire, "1. d4 -- 2. c4") == "gameEnd 1");
  CHECK(departureIn(Repertoire(Side::White), "1. d4") == "none");
  CHECK(departureIn(repertoire, "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4") == "none");
}

}  // namespace malpan
