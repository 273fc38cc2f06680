#include "game/clock.hpp"

#include "game/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Game timedGame(std::string_view time, StartOptions options = {.rules = RuleSet::Standard}) {
  Game game;
  options.clock = *readTimeControls(time);
  REQUIRE(refusalOf(game.start(options)) == "accepted");
  return game;
}

void playAt(Game& game, int second, std::string_view move) {
  game.tick(std::chrono::seconds(second));
  play(game, move);
}

std::string facesOf(const Game& game) {
  const BySide<Milliseconds> remaining = present(game.clock()).remaining;
  return writeClockFace(remaining[Side::White]) + ' ' + writeClockFace(remaining[Side::Black]);
}

TEST_CASE("Clocks run from the first move, and each later move earns its increment", "[clock]") {
  Game game = timedGame("5+3");
  playAt(game, 100, "e4");
  CHECK(facesOf(game) == "5:00 5:00");
  playAt(game, 110, "e5");
  playAt(game, 111, "Nf3");
  CHECK(facesOf(game) == "5:02 4:53");
  game.tick(std::chrono::seconds(150));
  REQUIRE(refusalOf(game.undo()) == "accepted");
  CHECK(facesOf(game) == "5:00 4:53");
}

TEST_CASE("No time passes in a pause, or when the device's clock is set back", "[clock]") {
  Game game = timedGame("1+0");
  playAt(game, 1000, "e4");
  REQUIRE(refusalOf(game.pause(true)) == "accepted");
  playAt(game, 2000, "e5");
  game.tick(std::chrono::seconds(5));
  game.tick(std::chrono::seconds(6));
  CHECK(facesOf(game) == "0:59 1:00");
  CHECK(failsWith(gameOf(RuleSet::Standard).pause(true), cause::kNoClock));
}

TEST_CASE("A flag falls when no time is left", "[clock]") {
  Game game = timedGame("1+9");
  playAt(game, 0, "e4");
  game.tick(Milliseconds(59'999));
  CHECK(outcomeOf(game) == "ongoing");
  game.tick(Milliseconds(60'000));
  CHECK(outcomeOf(game) == "white timeout");
}

TEST_CASE("With odds the person keeps the first time, and the search gets the other", "[clock]") {
  Game game = timedGame("90+0/0.5+1", {.computer = *Level::numbered(3), .side = SideChoice::Black});
  CHECK(facesOf(game) == "0:30 1:30:00");
  CHECK(present(present(game.pendingSearch()).limits.clock).remaining == std::chrono::seconds(30));
  REQUIRE(refusalOf(game.resign()) == "accepted");
  REQUIRE(refusalOf(game.rematch()) == "accepted");
  CHECK(facesOf(game) == "1:30:00 0:30");
}

TEST_CASE("A time control that is no time is refused", "[clock]") {
  for (const char* text : {"", "0+5", "601", "5+601", "-1", "5+", "1/2/3", "five"}) {
    INFO(text);
    CHECK(failsWith(readTimeControls(text), cause::kBadTimeControl));
  }
}

TEST_CASE("A failed search costs the computer no time, even once its flag has fallen", "[clock]") {
  for (const Milliseconds lost : {Milliseconds(20'000), Milliseconds(90'000)}) {
    Game game;
    REQUIRE(refusalOf(game.start({.rules = RuleSet::Standard,
                                  .computer = *Level::numbered(1),
                                  .clock = *readTimeControls("1+0")})) == "accepted");
    play(game, "e4");
    game.tick(Milliseconds(1000));
    play(game, "e5");
    game.tick(Milliseconds(3000));
    CHECK(failsWith(game.refundComputer(), cause::kNoSearchPending));
    play(game, "d4");
    game.tick(Milliseconds(3000) + lost);
    REQUIRE(refusalOf(game.refundComputer()) == "accepted");
    CHECK(game.isPaused());
    CHECK(present(game.clock()).remaining[Side::Black] == Milliseconds(59'000));
    CHECK(present(game.clock()).remaining[Side::White] == Milliseconds(58'000));
    REQUIRE(refusalOf(game.resign()) == "accepted");
    CHECK(failsWith(game.refundComputer(), cause::kGameOver));
  }
}

}  // namespace
}  // namespace malpan
