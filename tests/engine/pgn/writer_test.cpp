#include "pgn/writer.hpp"

#include "base/text.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::string pgnTextOf(const Game& game) { return writePgn(pgnOf(game)); }

TEST_CASE("A standard game has the seven tags, numbered moves and its result", "[pgn]") {
  CHECK(pgnTextOf(gameOf(RuleSet::Standard, "", "f3 e5 g4 Qh4")) ==
        "[Event \"Casual game\"]\n"
        "[Site \"Malpan\"]\n"
        "[Date \"????.??.??\"]\n"
        "[Round \"-\"]\n"
        "[White \"?\"]\n"
        "[Black \"?\"]\n"
        "[Result \"0-1\"]\n"
        "\n"
        "1. f3 e5 2. g4 Qh4# 0-1");
}

TEST_CASE("Other rules and other starts are named in tags", "[pgn]") {
  Game kingCapture = gameOf(RuleSet::KingCapture, "", "e4");
  REQUIRE(refusalOf(kingCapture.end()) == "accepted");
  CHECK(contains(pgnTextOf(kingCapture),
                 "[Termination \"adjudication\"]\n[Variant \"King Capture\"]\n\n1. e4 1/2-1/2"));
  CHECK(contains(pgnTextOf(gameOf(RuleSet::Chess960, kStartFen)),
                 "KQkq - 0 1\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]"));
  CHECK(contains(pgnTextOf(gameOf(RuleSet::Standard, "4k3/8/8/8/8/8/P7/4K3 b - - 0 40", "Kd7 a4")),
                 "[FEN \"4k3/8/8/8/8/8/P7/4K3 b - - 0 40\"]\n[SetUp \"1\"]\n\n40... Kd7 41. a4 *"));
}

TEST_CASE("Tags after the seven are written in ASCII order", "[pgn]") {
  CHECK(contains(writePgn(readGame(R"([a "1"][WhiteElo "2"][ECO "3"][White "4"][Ea "5"] *)")),
                 "[Result \"*\"]\n[ECO \"3\"]\n[Ea \"5\"]\n[WhiteElo \"2\"]\n[a \"1\"]\n\n*"));
}

TEST_CASE("Lines of moves are shorter than 80 characters", "[pgn]") {
  const std::vector<std::string> lines =
      split(pgnTextOf(gameOf(RuleSet::Standard, "",
                             "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4")),
            '\n');
  CHECK(lines.at(8) ==
        "1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6 7. g3 g6 8. h3 h6 9. a4");
  CHECK(lines.at(9) == "a5 10. b4 *");
}

TEST_CASE("Everything that is read is written", "[pgn]") {
  const std::string moves =
      "{ Start } 1. e4 $1 $14 { [%eval -0.05,18] [%clk 1:02:03.4] [%csl Ra1] [%cal Gg1f3,Bb1c3] "
      "[%emt 0:00:07] Fine } ({ Or } 1. d4 d5 (1... -- 2. c4)) (1. c4) {} { Now } 1... e5 { [%eval "
      "#-3] } *";
  CHECK(movetextOf(readGame(moves)) == moves);
  const std::string tags = "[White \"A \\\"B\\\" \\\\ C\"]\n";
  CHECK(contains(writePgn(readGame(tags + "[ECO \"C20\"]\n*")), tags));
}

TEST_CASE("A user's text cannot break out of its comment or its tag", "[pgn]") {
  for (const char* text : {"} 1-0 [Event \"x\"] {", "[%clk 0:00:01]", "&#125; \\", "; a\n\n% b"}) {
    PgnGame game = readGame("1. e4 e5 *");
    game.tree.annotate(NodeId{1}).comment = text;
    REQUIRE(refusalOf(game.setTag("White", "\"]\n[Black \"\\")) == "accepted");
    const PgnGame again = readGame(writePgn(game));
    CHECK(again.tree.notes(NodeId{1}) == game.tree.notes(NodeId{1}));
    CHECK(again.tags.valueOr("White") == "\"] [Black \"\\");
    CHECK(again.tags.valueOr("Black") == "?");
  }
}

}  // namespace
}  // namespace malpan
