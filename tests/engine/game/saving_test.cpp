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
