#include "console/console.hpp"
#include "game/causes.hpp"
#include "human/causes.hpp"
#include "search/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Game begunWith(std::string_view line, std::string_view moves = "") {
  Game game;
  REQUIRE(Console{.game = game}.run(line));
  play(game, moves);
  return game;
}

bool resignsAt(Game game, Centipawns value) {
  return *game.answer(game.legalMoves().front(), value) == Response::Resigned;
}

TEST_CASE("A rating or a character plays standard chess unless other rules are named",
          "[persona]") {
  const Game game = begunWith("start vs Pip", "e4");
  CHECK(game.position().rules() == RuleSet::Standard);
  CHECK(present(game.pendingSearch()).persona == *Persona::named("pip"));
  CHECK(present(begunWith("start chess960 vs rating 2400 as black").pendingSearch()).persona ==
        *Persona::rated(2400));
  const Tags tags = pgnOf(game).tags;
  CHECK(tags.valueOr("Black") == "Malpan Pip");
  CHECK(tags.valueOr("BlackElo") == "400");
}

TEST_CASE("An opponent or odds that cannot be are refused by their cause", "[persona]") {
  Game game;
  const Console console{.game = game};
  for (const char* line : {"start vs 13", "start vs 399", "start vs 2401", "start vs bob"}) {
    CHECK(failsWith(console.run(line), cause::kUnknownOpponent));
  }
  CHECK(failsWith(console.run("start vs level 1500"), cause::kBadLevel));
  CHECK(failsWith(console.run("start vs rating 5"), cause::kBadRating));
  CHECK(failsWith(console.run("start king-capture vs 1500"), cause::kRatingInKingCapture));
  CHECK(failsWith(console.run("start vs 1500 odds king"), cause::kUnknownOdds));
  CHECK(failsWith(console.run("start odds queen"), cause::kMisplacedOdds));
  CHECK(failsWith(console.run("start vs 3 odds rook fen " + std::string(kKiwipete)),
                  cause::kMisplacedOdds));
  CHECK(game.phase() == Phase::Ready);
}

TEST_CASE("Odds are the computer's to give, in a rematch too", "[persona]") {
  Game game = begunWith("start vs 2000 odds rook");
  CHECK(writeFen(game.position()) == "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
  CHECK(game.warnings().empty());
  REQUIRE(game.resign());
  Game restored;
  REQUIRE(restored.restore(game.save()));
  REQUIRE(restored.rematch());
  CHECK(writeFen(restored.position()) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");

  const Game shuffled = begunWith("start chess960 0 vs 3 as black odds pawn");
  CHECK(writeFen(shuffled.position()).starts_with("bbqnnrkr/pppppppp/8/8/8/8/PPPPP1PP/BBQNNRKR"));
  CHECK(restored.restore(shuffled.save()));
}

TEST_CASE("A game is rated only on even terms, unaided and played to an end", "[persona]") {
  CHECK(begunWith("start vs 1500 clock 5+3").isRated());
  CHECK(begunWith("start chess960 vs pip").isRated());
  for (const std::string& line : {"start vs 1500 fen " + std::string(kKiwipete),
                                  {"start standard vs 12"},
                                  {"start standard"},
                                  {"start vs 1500 odds pawn"},
                                  {"start vs 1500 clock 5+0/1+0"}}) {
    CHECK(!begunWith(line).isRated());
  }

  const Game played = begunWith("start vs 1500", "e4 e5");
  const auto isRatedAfter = [](Game game, const char* line) {
    REQUIRE(Console{.game = game}.run(line));
    if (game.pendingSearch()) REQUIRE(game.answer(game.legalMoves().front(), 0));
    Game restored;
    REQUIRE(restored.restore(game.save()));
    CHECK(restored.isRated() == game.isRated());
    return game.isRated();
  };
  CHECK(isRatedAfter(played, "resign"));
  CHECK(isRatedAfter(played, "draw"));
  for (const char* line : {"undo", "hint", "end"}) CHECK(!isRatedAfter(played, line));
  CHECK(!isRatedAfter(begunWith("start vs 1500"), "resign"));

  Game again = played;
  REQUIRE((again.undo() && again.resign() && again.rematch()));
  CHECK(again.isRated());
}

TEST_CASE("The stronger ratings resign when they have long been hopelessly behind", "[persona]") {
  const std::string queenLost = "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 Nf6 Nc3";
  CHECK(resignsAt(begunWith("start vs 1400", queenLost), -900));
  CHECK(!resignsAt(begunWith("start vs 1400", queenLost), -100));
  CHECK(!resignsAt(begunWith("start vs 1390", queenLost), -900));
  CHECK(!resignsAt(begunWith("start standard vs 12", queenLost), -900));
  CHECK(!resignsAt(begunWith("start vs 2400", "e4 e5 Nf3 Qh4 Nxh4"), -900));
  CHECK(!resignsAt(begunWith("start vs 2400 clock 0.25+0", queenLost), -900));
  CHECK(!resignsAt(begunWith("start vs 2400 odds queen", "e4 e5 Nf3 Nc6 Nc3"), -900));
  CHECK(resignsAt(begunWith("start vs 2400 fen 8/8/8/4k3/8/8/Q7/4K3 w - -", "Ke2 Kf5 Ke3 Kg5 Ke4"),
                  matedAt(9)));
}

}  // namespace
}  // namespace malpan
