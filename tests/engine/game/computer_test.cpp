#include "game/computer.hpp"

#include <set>

#include "game/causes.hpp"
#include "notation/move_writer.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Game againstComputer(SideChoice side, std::string_view moves = "",
                     std::string_view fen = kStartFen) {
  Game game;
  REQUIRE(game.start({.rules = RuleSet::Standard,
                      .fen = std::string(fen),
                      .computer = *Level::numbered(3),
                      .side = side}));
  play(game, moves);
  return game;
}

Response answerWith(Game& game, std::string_view move, Centipawns value) {
  const Result<Response> response = game.answer(moveOf(game.position(), move), value);
  REQUIRE(response);
  return *response;
}

TEST_CASE("A game waits for the computer's move, and says what to search", "[computer]") {
  Game game = againstComputer(SideChoice::White);
  CHECK_FALSE(game.pendingSearch());
  CHECK(failsWith(game.answer(moveOf(game.position(), "e4"), 0), cause::kNoSearchPending));
  play(game, "e4");
  CHECK(game.isComputerToMove());
  const SearchRequest request = present(game.pendingSearch());
  CHECK(request.moves.size() == 1);
  CHECK(request.level == *Level::numbered(3));
  CHECK(answerWith(game, "c5", 0) == Response::Moved);
  CHECK(game.record().plies().size() == 2);
  CHECK_FALSE(game.pendingSearch());
}

TEST_CASE("A random side comes out both ways", "[computer]") {
  Game game;
  std::set<bool> computerBegan;
  for (int i = 0; i < 12; ++i) {
    REQUIRE(game.start({.computer = *Level::numbered(1), .side = SideChoice::Random}));
    computerBegan.insert(game.isComputerToMove());
    REQUIRE(game.end());
  }
  CHECK(computerBegan.size() == 2);
}

TEST_CASE("Undo goes back to before the person's last move", "[computer]") {
  const auto pliesAfterUndo = [](SideChoice side, std::string_view moves) {
    Game game = againstComputer(side, moves);
    return game.undo() ? static_cast<int>(game.record().plies().size()) : -1;
  };
  CHECK(pliesAfterUndo(SideChoice::White, "e4") == 0);
  CHECK(pliesAfterUndo(SideChoice::White, "e4 e5 d4 d5") == 2);
  CHECK(pliesAfterUndo(SideChoice::White, "f3 e5 g4 Qh4") == 2);
  CHECK(pliesAfterUndo(SideChoice::Black, "f3 e5 g4 Qh4") == 3);
  CHECK(pliesAfterUndo(SideChoice::Black, "e4") == -1);
}

TEST_CASE("It is the person who resigns, whoever is to move", "[computer]") {
  Game game = againstComputer(SideChoice::White, "e4");
  CHECK(failsWith(game.resign(Side::Black), cause::kResigningForComputer));
  REQUIRE(game.resign());
  CHECK(outcomeOf(game) == "black resignation");
  CHECK_FALSE(game.pendingSearch());
}

TEST_CASE("A draw offer is taken when worse, or level and played out", "[computer]") {
  const auto answerTo = [](std::string_view fen, Centipawns forPerson) {
    Game game = againstComputer(SideChoice::White, "", fen);
    REQUIRE(game.draw());
    CHECK(game.searchPurpose() == SearchPurpose::DrawOffer);
    const Response response = answerWith(game, "a3", forPerson);
    CHECK(outcomeOf(game) == (response == Response::AcceptedDraw ? "draw agreement" : "ongoing"));
    CHECK(game.record().plies().empty());
    CHECK_FALSE(game.searchPurpose());
    return response;
  };
  const std::string_view ending = "r3k3/p7/8/8/8/8/P7/R3K3 w - -";
  CHECK(answerTo(kStartFen, 20) == Response::DeclinedEarly);
  CHECK(answerTo(kStartFen, -300) == Response::DeclinedAhead);
  CHECK(answerTo(kStartFen, 300) == Response::AcceptedDraw);
  CHECK(answerTo(ending, 0) == Response::AcceptedDraw);
  CHECK(answerTo(ending, -80) == Response::DeclinedAhead);
}

TEST_CASE("An offer on the computer's turn is answered first, from its side", "[computer]") {
  Game game = againstComputer(SideChoice::White, "e4");
  REQUIRE(game.draw());
  CHECK(answerWith(game, "e5", 300) == Response::DeclinedAhead);
  CHECK(game.searchPurpose() == SearchPurpose::Move);
}

TEST_CASE("The computer claims a draw only when it has nothing better", "[computer]") {
  const std::string_view thrice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
  Game ahead = againstComputer(SideChoice::Black, thrice);
  CHECK(answerWith(ahead, "e4", 30) == Response::Moved);
  Game behind = againstComputer(SideChoice::Black, thrice);
  CHECK(answerWith(behind, "e4", -30) == Response::ClaimedDraw);
  CHECK(outcomeOf(behind) == "draw threefold-repetition");
}

TEST_CASE("A hint gives the piece, then the move, and goes with the next move", "[computer]") {
  Game game = againstComputer(SideChoice::White);
  const auto shown = [&game]() -> std::string {
    const std::optional<Hint>& hint = game.hint();
    if (!hint) return "";
    return hint->showsTarget ? writeUci(hint->move, RuleSet::Standard) : hint->move.from().name();
  };
  REQUIRE(game.askForHint());
  CHECK(answerWith(game, "Nf3", 20) == Response::Hinted);
  CHECK(shown() == "g1");
  REQUIRE(game.askForHint());
  CHECK(shown() == "g1f3");
  CHECK_FALSE(game.searchPurpose());
  play(game, "e4");
  CHECK(shown().empty());
  CHECK(failsWith(game.askForHint(), cause::kHintOutOfTurn));
}

TEST_CASE("A premove is whatever some reply would leave legal", "[computer]") {
  const Game game = againstComputer(SideChoice::White, "e4 d5 Nc3");
  CHECK(names(game.premoves(square("c3"))) == "b1 e2 a4 e4 b5 d5");
  CHECK(names(game.premoves(square("e4"))) == "d5 e5 f5");
  CHECK(game.premoves(square("d5")).none());
  CHECK(againstComputer(SideChoice::White).premoves(square("e2")).none());
}

TEST_CASE("After a game come a rematch with the colours swapped, and a next level", "[computer]") {
  CHECK_FALSE(againstComputer(SideChoice::White).nextLevel());
  CHECK(againstComputer(SideChoice::White, "f3 e5 g4 Qh4").nextLevel() == *Level::numbered(2));
  Game won = againstComputer(SideChoice::White, "Ra8", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  CHECK(won.nextLevel() == *Level::numbered(4));
  REQUIRE(won.rematch());
  CHECK(writeFen(won.position()) == "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  CHECK(won.isComputerToMove());
  CHECK(failsWith(won.rematch(), cause::kStillPlaying));
  CHECK(failsWith(Game().rematch(), cause::kNotStarted));
}

}  // namespace
}  // namespace malpan
