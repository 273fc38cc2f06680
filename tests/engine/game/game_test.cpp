#include <set>

#include "game/causes.hpp"
#include "notation/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("A new game is Ready and takes nothing but start", "[game]") {
  Game game;
  CHECK(game.phase() == Phase::Ready);
  CHECK(game.legalMoves().empty());
  for (const Result<Done>& result :
       {game.move("e4"), game.move("e2", "e4"), game.end(), game.undo(), game.resign(), game.draw(),
        game.timeout(Side::White)}) {
    CHECK(failsWith(result, cause::kNotStarted));
  }
  CHECK(refusalOf(game.start()) == "accepted");
  CHECK(game.phase() == Phase::Playing);
  CHECK(game.position().rules() == RuleSet::KingCapture);
  CHECK(failsWith(game.start(), cause::kStillPlaying));
}

TEST_CASE("A finished game takes no more play, and start begins afresh", "[game]") {
  Game game = gameOf(RuleSet::Standard, "", "f3 e5 g4 Qh4");
  CHECK(game.phase() == Phase::Over);
  for (const Result<Done>& result : {game.move("a3"), game.end(), game.resign(), game.draw()}) {
    CHECK(failsWith(result, cause::kGameOver));
  }
  CHECK(failsWith(game.start({.fen = "nonsense"}), cause::kFenFieldCount));
  CHECK(outcomeOf(game) == "black checkmate");

  CHECK(refusalOf(game.start()) == "accepted");
  CHECK(game.position().rules() == RuleSet::KingCapture);
  CHECK(game.record().plies().empty());
  CHECK(game.gameNumber() == 2);
}

TEST_CASE("End gives the game to the higher score, and equal scores draw", "[game]") {
  const auto ended = [](std::string_view moves) {
    Game game = gameOf(RuleSet::KingCapture, "", moves);
    REQUIRE(refusalOf(game.end()) == "accepted");
    return outcomeOf(game);
  };
  CHECK(ended("") == "draw ended");
  CHECK(ended("Nc3 d5 Nxd5") == "white ended");
  CHECK(ended("Nc3 d5 Nxd5 Qxd5") == "black ended");
}

TEST_CASE("The side to move resigns unless another is named", "[game]") {
  Game game = gameOf(RuleSet::Standard, "", "e4");
  Game other = game;
  REQUIRE(refusalOf(game.resign()) == "accepted");
  REQUIRE(refusalOf(other.resign(Side::White)) == "accepted");
  CHECK(outcomeOf(game) == "white resignation");
  CHECK(outcomeOf(other) == "black resignation");
}

TEST_CASE("A draw is by claim if there is one, otherwise by agreement", "[game]") {
  const auto drawn = [](std::string_view fen, std::string_view moves) {
    Game game = gameOf(RuleSet::Standard, fen, moves);
    REQUIRE(refusalOf(game.draw()) == "accepted");
    return outcomeOf(game);
  };
  CHECK(drawn("", "e4") == "draw agreement");
  CHECK(drawn("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8") == "draw threefold-repetition");
  CHECK(drawn("k7/8/8/8/8/8/8/KR6 w - - 100 80", "") == "draw fifty-moves");
}

TEST_CASE("Undo restores rights, counters and captured pieces", "[game]") {
  Game game = gameOf(RuleSet::Standard, kKiwipete, "O-O hxg2 Qxf6 gxf1=N Bxa6");
  CHECK(game.record().capturedBy(Side::White) == std::vector{PieceKind::Bishop, PieceKind::Knight});
  CHECK(game.record().capturedBy(Side::Black) == std::vector{PieceKind::Rook, PieceKind::Pawn});
  while (game.canUndo()) REQUIRE(refusalOf(game.undo()) == "accepted");
  CHECK(writeFen(game.position()) == kKiwipete);
  CHECK(game.record().capturedBy(Side::White).empty());
  CHECK(failsWith(game.undo(), cause::kNothingToUndo));
}

TEST_CASE("Undo reopens a game that a move ended, but not one that the players did", "[game]") {
  Game game = gameOf(RuleSet::KingCapture, "", "e2e4 f7f6 d1h5 a7a6 h5e8");
  REQUIRE(refusalOf(game.undo()) == "accepted");
  CHECK(game.phase() == Phase::Playing);
  REQUIRE(refusalOf(game.resign()) == "accepted");
  CHECK(failsWith(game.undo(), cause::kEndedByPlayers));
  CHECK(game.record().plies().size() == 4);
}

TEST_CASE("A Chess960 game starts from the number given, or from one drawn by the seed", "[game]") {
  Game game;
  CHECK(failsWith(game.start({.rules = RuleSet::Chess960, .number = 960}), cause::kBadStartNumber));
  CHECK(failsWith(game.start({.rules = RuleSet::Standard, .number = 1}),
                  cause::kMisplacedStartNumber));
  REQUIRE(refusalOf(game.start({.rules = RuleSet::Chess960, .number = 518})) == "accepted");
  CHECK(writeFen(game.position()) == kStartFen);

  std::set<std::optional<int>> drawn;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game seeded(RuleSet::Chess960, seed);
    REQUIRE(refusalOf(seeded.start()) == "accepted");
    drawn.insert(seeded.startNumber());
  }
  CHECK(drawn.size() > 15);
}

TEST_CASE("A king that can castle can be put down on its target or on its rook", "[game]") {
  Game game = gameOf(RuleSet::Standard, "k7/8/8/8/8/8/3PPP2/4K2R w K -");
  CHECK(names(game.destinations(square("e1"))) == "d1 f1 g1 h1");
  CHECK(names(game.destinations(square("a8"))).empty());
  REQUIRE(static_cast<bool>(game.end()));
  CHECK(names(game.destinations(square("e1"))).empty());
}

}  // namespace
}  // namespace malpan
