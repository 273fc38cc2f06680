#include "game/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("A restored game remembers its repetitions, and can be taken back", "[saving]") {
  Game game;
  const Game played = gameOf(RuleSet::Standard, "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  REQUIRE(refusalOf(game.restore(played.save())) == "accepted");
  CHECK(game.claims().size() == 1);
  REQUIRE(refusalOf(game.undo()) == "accepted");
  CHECK(game.record().plies().size() == 7);
}

TEST_CASE("An ending that the moves do not allow is refused, and the game stays", "[saving]") {
  Game game = gameOf(RuleSet::Standard, "", "d4");
  SavedGame saved = gameOf(RuleSet::Standard, "", "e4").save();
  saved.outcome = {.winner = Side::White, .reason = EndReason::Checkmate};
  CHECK(failsWith(game.restore(saved), cause::kBadSavedGame));
  CHECK(game.save().moves == gameOf(RuleSet::Standard, "", "d4").save().moves);
  saved.outcome = {.winner = Side::White, .reason = EndReason::Resignation};
  REQUIRE(refusalOf(game.restore(saved)) == "accepted");
  CHECK(outcomeOf(game) == "white resignation");
}

TEST_CASE("A game that was played on past a dead position keeps its result", "[saving]") {
  const Position locked = positionOf("8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -");
  SavedGame saved{.start = locked, .moves = {moveOf(locked, "Kd2")}};
  Game game;
  for (const Outcome outcome :
       {Outcome{Side::White, EndReason::Timeout}, Outcome{Side::Black, EndReason::Resignation},
        Outcome{std::nullopt, EndReason::Agreement}}) {
    saved.outcome = outcome;
    REQUIRE(refusalOf(game.restore(saved)) == "accepted");
    CHECK(game.outcome() == outcome);
    CHECK_FALSE(game.canUndo());
  }

  saved.outcome.reset();
  REQUIRE(refusalOf(game.restore(saved)) == "accepted");
  CHECK(outcomeOf(game) == "ongoing");
  Game flagged = game;
  REQUIRE(refusalOf(flagged.timeout(Side::Black)) == "accepted");
  REQUIRE(refusalOf(flagged.restore(flagged.save())) == "accepted");
  CHECK(outcomeOf(flagged) == "draw timeout");
  play(game, "Kd7");
  REQUIRE(refusalOf(game.restore(game.save())) == "accepted");
  CHECK(outcomeOf(game) == "draw dead-position");

  const Position forced = positionOf("8/8/8/2k5/8/8/6q1/7K w - -");
  REQUIRE(refusalOf(game.restore({.start = forced, .moves = {moveOf(forced, "Kxg2")}})) ==
          "accepted");
  CHECK(outcomeOf(game) == "draw insufficient-material");
}

TEST_CASE("A saved draw that cannot be proved is refused", "[saving]") {
  SavedGame saved = gameOf(RuleSet::Standard, "", "e4").save();
  for (const EndReason reason : {EndReason::DeadPosition, EndReason::Timeout, EndReason::FiftyMoves,
                                 EndReason::Resignation}) {
    saved.outcome = {.winner = std::nullopt, .reason = reason};
    CHECK(failsWith(Game().restore(saved), cause::kBadSavedGame));
  }
}

TEST_CASE("A check that no move could give starts no game, but a saved one opens", "[saving]") {
  const std::string fen = "4k3/8/3N4/7B/8/8/8/K3R3 b - -";
  Game game;
  CHECK_FALSE(game.start({.rules = RuleSet::Standard, .fen = fen}));
  CHECK(refusalOf(game.restore({.start = positionOf(fen)})) == "accepted");
}

TEST_CASE("Nothing is decided for a friend who plays from elsewhere", "[saving]") {
  Game game;
  REQUIRE(refusalOf(game.start({.rules = RuleSet::Standard, .withFriend = true})) == "accepted");
  play(game, "e4");
  CHECK(game.isFriendToMove());
  play(game, "e5");
  CHECK(failsWith(game.undo(), cause::kNotWithFriend));
  CHECK(failsWith(game.draw(), cause::kNotWithFriend));
  CHECK(failsWith(game.end(), cause::kNotWithFriend));
  CHECK(failsWith(game.resign(Side::Black), cause::kNotWithFriend));
}

}  // namespace
}  // namespace malpan
