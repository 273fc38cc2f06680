#include "game/move_tree.hpp"

#include "game/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

// Ids follow the text: e4 is 1, e5 2, c5 3, Nf3 4, c3 5 and e6 6.
constexpr const char* kBranched = "1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) *";

TEST_CASE("Playing a move finds it, or adds it as the last variation", "[tree]") {
  PgnGame game = readGame(kBranched);
  const Position after = game.tree.positionAt(NodeId{1});
  CHECK(*game.tree.play(NodeId{1}, moveOf(after, "c5")) == NodeId{3});
  CHECK(*game.tree.play(NodeId{1}, moveOf(after, "d5")) == NodeId{7});
  CHECK(movetextOf(game) == "1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) (1... d5) *");
}

TEST_CASE("A variation is promoted by one level, or to the main line", "[tree]") {
  PgnGame once = readGame(kBranched);
  REQUIRE(refusalOf(once.tree.promote(NodeId{5}, false)) == "accepted");
  CHECK(movetextOf(once) == "1. e4 e5 (1... c5 2. c3 (2. Nf3)) (1... e6) *");
  PgnGame wholly = readGame(kBranched);
  REQUIRE(refusalOf(wholly.tree.promote(NodeId{5}, true)) == "accepted");
  CHECK(movetextOf(wholly) == "1. e4 c5 (1... e5) (1... e6) 2. c3 (2. Nf3) *");
}

TEST_CASE("Removing a move takes what follows it, and other ids stay", "[tree]") {
  PgnGame game = readGame(kBranched);
  game.tree.remove(NodeId{3});
  CHECK(failsWith(game.tree.find(5), cause::kNoSuchNode));
  game.tree.remove(NodeId{2});
  CHECK(movetextOf(game) == "1. e4 e6 *");
  CHECK(game.tree.endOfLine(kRoot) == NodeId{6});
}

}  // namespace
}  // namespace malpan
