#include "base/text.hpp"
#include "notation/fen.hpp"
#include "pgn/causes.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "rules/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

PgnEntry entryOf(const std::string& text) {
  const std::vector<PgnEntry> entries = readGames(text);
  REQUIRE(entries.size() == 1);
  return entries[0];
}

/// The names of the causes of its warnings and then of its error, and what was read.
std::string readingOf(const std::string& text) {
  const PgnEntry entry = entryOf(text);
  std::string causes;
  for (const Error& warning : entry.warnings) causes += std::string(warning.cause.name) + ": ";
  if (entry.error) causes += std::string(entry.error->cause.name) + "! ";
  const PgnEntry again = entryOf(writePgn(entry.game));
  CHECK(writePgn(again.game) == writePgn(entry.game));
  return causes + movetextOf(entry.game);
}

TEST_CASE("Piece letters are read in six languages", "[pgn]") {
  const std::string start = "[FEN \"r2qk3/6P1/8/8/8/8/p7/2B1K1NR w - - 0 1\"]\n";
  for (const char* moves : {
           "1. Sf3 Dd7 2. Lg5 Ta6 3. g8=T+ Kf7 4. Ke2 (4. Se5+) a1S *",
           "1. Cf3 Dd7 2. Fg5 Ta6 3. g8=T+ Rf7 4. Re2 (4. Ce5+) a1=C *",
           "1. Cf3 Dd7 2. Ag5 Ta6 3. g8(T)+ Rf7 4. Re2 (4. Ce5+) a1C *",
           "1. Pf3 Dd7 2. Lg5 Ta6 3. g8T+ Kf7 4. Ke2 (4. Pe5+) a1=P *",
           "1. Кf3 Фd7 2. Сg5 Лa6 3. g8Л+ Крf7 4. Крe2 (4. Кe5+) a1=К *",
           "1. Kg1-f3 Фd7 2. Cg5 Ла6 3. g8=Л+ Kpf7 4. Кре2 (4. Ке5+) а1К *",
       }) {
    INFO(moves);
    CHECK(readingOf(start + moves) ==
          "1. Nf3 Qd7 2. Bg5 Ra6 3. g8=R+ Kf7 4. Ke2 (4. Ne5+) 4... a1=N *");
  }
  CHECK(readingOf("1. e4 e5 (1... Sf6 2. De2) *") == "1. e4 e5 (1... Nf6 2. Qe2) *");
  CHECK(readGames("1. Sf3 *\n\n1. Кf3 *\n\n1. Nf3 *").size() == 3);
}

TEST_CASE("English wins whenever it makes the game legal", "[pgn]") {
  const std::string start = "[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"]\n";
  CHECK(readingOf(start + "1. Rf1 *") == "1. Rf1 *");
  CHECK(readingOf(start + "1. Rf1 Re7 *") == "1. Kf1 Ke7 *");
  CHECK(readingOf("1. Pe4 Pe5 *") == "1. e4 e5 *");
  CHECK(readingOf("1. e4 e5 2. Kf3 *") == "wrongWay! 1. e4 e5 *");
}

TEST_CASE("A foreign game's fault is its own, and alphabets do not mix", "[pgn]") {
  CHECK(readingOf("1. e4 e5 2. Sf3 Sc6 3. Lb6 *") == "noPieceReaches! 1. e4 e5 2. Nf3 Nc6 *");
  CHECK(readingOf("1. e4 e5 2. Nf3 Sc6 *") == "foreignPiece! 1. e4 e5 2. Nf3 *");
  CHECK(readingOf("1. e4 e5 2. Hf3 *") == "foreignPiece! 1. e4 e5 *");
  // A knight in French, and a bishop in Russian.
  CHECK(readingOf("1. e4 e5 2. Ce2 *") == "1. e4 e5 2. Ne2 *");
  CHECK(readingOf("1. e4 e5 2. Ce2 (2. De2) (2. Фe2) *").starts_with("ambiguousAlphabet!"));
}

TEST_CASE("The kings that a board sees put in the centre do not cost the game", "[pgn]") {
  const std::string moves = "1. e4 e5 2. Nf3 ";
  CHECK(readingOf(moves + "Kd5 {[%clk 0:01:00]} 1-0") ==
        "lastMoveDropped: 1. e4 e5 2. Nf3 { Kd5 {&#91;%clk 0:01:00]&#125; } 1-0");
  CHECK(readingOf("[Result \"0-1\"] " + moves + "Kxe5 3. Kd4 *") ==
        "lastMoveDropped: 1. e4 e5 2. Nf3 { Kxe5 3. Kd4 } 0-1");
  CHECK(readingOf("1. f3 e5 2. g4 Qh4# 3. Kd4 0-1") ==
        "lastMoveDropped: 1. f3 e5 2. g4 Qh4# { 3. Kd4 } 0-1");
  CHECK(readingOf("1. e4 e5 2. Cf3 Rd5 1-0") == "lastMoveDropped: 1. e4 e5 2. Nf3 { Rd5 } 1-0");
  for (const char* end : {"Kd5 *", "Kd5 3. d4 1-0", "Kd6 1-0", "Qd5 1-0", "Rd5 1-0"}) {
    INFO(end);
    CHECK(entryOf(moves + end).error);
    CHECK(entryOf(moves + end).plies() == 3);
  }
  CHECK(entryOf("1. e4 e5 2. Re4 1-0").error);
}

TEST_CASE("A bad variation is kept as a comment, and the main line goes on", "[pgn]") {
  CHECK(readingOf("1. e4 (1... e5 2. Nf3) c5 *") ==
        "variationDropped: 1. e4 { (1... e5 2. Nf3) } 1... c5 *");
  CHECK(readingOf("1. e4 (1. d4 d5 2. Bb5 (2. c4) e6) (1. c4) c5 *") ==
        "variationDropped: 1. e4 (1. d4 d5 { 2. Bb5 (2. c4) e6 }) (1. c4) 1... c5 *");
  CHECK(readingOf("1. e4 (1. d4 d5 (1... Ke6) 2. c4) c5 *") ==
        "variationDropped: 1. e4 (1. d4 d5 { (1... Ke6) } 2. c4) 1... c5 *");
  CHECK(readingOf("1. e4 (best by test) c5 *") ==
        "variationDropped: 1. e4 { (best by test) } 1... c5 *");
  CHECK(readingOf("[Round \"1\"] (1. d4) 1. e4 *") == "variationDropped: {} { (1. d4) } 1. e4 *");
  CHECK(say(english(), entryOf("1. e4 (1. Nd4) *").warnings.at(0)) ==
        "Game 1, line 1, column 11: A variation is dropped from here, and kept as a comment. It is "
        "White's turn, and none of its knights can reach d4.");
  // Without its ")" there is no telling where the main line goes on.
  const std::vector<PgnEntry> unclosed = readGames("1. e4 (1. d5 e5 *\n\n1. d4 (1. c4)) *");
  REQUIRE(unclosed.size() == 2);
  CHECK(unclosed[0].error);
}

TEST_CASE("0-0 is a double forfeit only where it repeats the tag and ends the game", "[pgn]") {
  const std::string tag = "[Result \"0-0\"]\n";
  const std::string ready = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
  CHECK(readingOf(tag + "0-0") == "*");
  CHECK(readingOf(tag + ready + " 0-0") == ready + " *");
  CHECK(readingOf(tag + ready + " 4. 0-0 0–0 {Both absent}") ==
        ready + " 4. O-O { Both absent } *");
  CHECK(readingOf(tag + ready + " 4. 0-0 0-0 0-0") == ready + " 4. O-O O-O *");
  CHECK(readingOf(tag + ready + " 4. 0-0 0-0 *") == ready + " 4. O-O O-O *");
  CHECK(readingOf(ready + " 4. 0-0 0-0") == ready + " 4. O-O O-O *");
  CHECK(readGames(tag + ready + " 0-0\n\n" + tag + "0-0\n\n1. d4 *").size() == 3);
  CHECK(contains(writePgn(readGame(tag + "0-0")), "[Termination \"double forfeit\"]"));
}

TEST_CASE("HTML round a game is passed over, and HTML that a player wrote stays", "[pgn]") {
  const PgnGame pasted = readGame(
      "<!DOCTYPE html><div class=\"pgn\"><!-- a > b --><P>[White &quot;A &amp; B&quot;]<BR/>"
      "[Round &#8220;1&#8243;]</P><p>1.&nbsp;<a href=\"#1\">e4</a> {a<br>b &lt; c} 1&hellip;"
      "<b>e5</b> &frac12;&#x2013;&#189;</p></div>");
  CHECK(pasted.tags.valueOr("White") == "A & B");
  CHECK(pasted.tags.valueOr("Round") == "1");
  CHECK(movetextOf(pasted) == "1. e4 { a b < c } 1... e5 1/2-1/2");
  const PgnGame typed = readGame("[White \"<b>&amp;\"] 1. e4 {<p>&lt;} *");
  CHECK(typed.tags.valueOr("White") == "<b>&amp;");
  CHECK(movetextOf(typed) == "1. e4 { <p>&lt; } *");
  CHECK(entryOf("1. e4 <e5> *").error);
}

TEST_CASE("Bare glyphs, <>, doubled brackets and times are read", "[pgn]") {
  CHECK(readingOf("1.e4 D e5~ 2.<> ~ Nc6 *") == "1. e4 $201 e5 $13 2. -- $13 Nc6 *");
  CHECK(readingOf("1. e4 e5 2. D f3 *").starts_with("notMovetext!"));
  CHECK(readGame("[[Site \"A\"]] [White \"B\"] ]\n1. e4 *").tags.valueOr("Site") == "A");
  CHECK(
      readingOf("A (1500) vs. B (1600) --- Thu Jan 1, 12:00 PST 2026\n\nMove  A  B\n---- --- ---\n"
                "  1.  e4  (0:03)  c5  (12:00.250)\n  2.  Nf3 (1:02:03)\n {B resigns} 1-0") ==
      "1. e4 { [%emt 0:00:03] } 1... c5 { [%emt 0:12:00.250] } 2. Nf3 { [%emt 1:02:03] B resigns "
      "} 1-0");
  CHECK(readingOf("1. e4 4:58 e5 [4:55] 1:0") == "1. e4 { 4:58 } 1... e5 { 4:55 } 1-0");
}

TEST_CASE("A command can quote a bracket, and an open quotation takes in nothing", "[pgn]") {
  const PgnGame game = readGame(R"(1. e4 {[%tqu "En","[a] or [b]?","e7e5",10] Think} *)");
  CHECK(game.tree.notes(NodeId{1}).commands == "[%tqu \"En\",\"[a] or [b]?\",\"e7e5\",10]\n");
  CHECK(game.tree.notes(NodeId{1}).comment == "Think");
  const PgnGame open = readGame("1. e4 {[%x \"a]} {b\" ] c} *");
  CHECK(readGame(writePgn(open)).tree.notes(NodeId{1}) == open.tree.notes(NodeId{1}));
}

TEST_CASE("Chess960 without its tag is known by its castling", "[pgn]") {
  const auto rulesOf = [](const std::string& fen, const std::string& moves = "*") {
    return readGame("[FEN \"" + fen + "\"]\n" + moves).tree.start().rules();
  };
  CHECK(rulesOf("1r3kr1/pppp4/8/8/8/8/PPPP4/1R3KR1 w KQkq - 0 20") == RuleSet::Chess960);
  CHECK(rulesOf("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq - 0 20") == RuleSet::Standard);
  CHECK(rulesOf("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 20") == RuleSet::Standard);
  CHECK(rulesOf("r3k2r/8/8/8/8/8/8/R1K4R w KQkq - 0 20", "20. O-O *") == RuleSet::Chess960);
}

TEST_CASE("A file of EPD is a game a line", "[pgn]") {
  const std::vector<PgnEntry> entries = readGames(
      "\ufeff6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; id \"one; two\"; fmvn 9;\r\n# A remark\r\n"
      "4k3/8/8/8/8/8/4K3 w - - id \"short\";\n\n"
      "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n1. e4 Kd7\n"
      "4k3/8/8/8/8/8/4P3/4K3 b - - ;D1 5 ;D2 30");
  REQUIRE(entries.size() == 4);
  CHECK(writeFen(entries[0].last) == "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 9");
  CHECK(entries[0].game.tags.valueOr("Event") == "one; two");
  CHECK(movetextOf(entries[0].game) == "{ bm Ra8#; id \"one; two\"; fmvn 9; } *");
  CHECK(say(english(), present(entries[1].error)).starts_with("Game 2, line 3, column 1:"));
  CHECK(entries[2].plies() == 2);
  CHECK((!entries[3].error && entries[3].warnings.empty()));
}

TEST_CASE("A game that is cut off, and a date that cannot be, have a warning", "[pgn]") {
  CHECK(readingOf("[Result \"1-0\"]\n\n1. e4 e5 2. Nf3") == "cutOff: 1. e4 e5 2. Nf3 1-0");
  CHECK(readingOf("[Event \"A\"]\n") == "cutOff: *");
  CHECK(readingOf("1. e4 e5 2.") == "cutOff: 1. e4 e5 *");
  CHECK(readingOf("1. e4 e5") == "1. e4 e5 *");
  for (const std::string date : {"2026.31.12", "2026.02.29", "2026-04-31", "31.12.2026"}) {
    CHECK(readingOf("[Date \"" + date + "\"] *") == "badDate: *");
  }
  for (const std::string date : {"2024.02.29", "????.02.29", "1858.??.??", "1858.00.00", "1997"}) {
    CHECK(readingOf("[Date \"" + date + "\"] *") == "*");
  }
}

TEST_CASE("A game from a check that no move gives still opens, with a warning", "[pgn]") {
  CHECK(readingOf("[FEN \"4k3/8/3N4/7B/8/8/8/K3R3 b - - 0 1\"] 1... Kd7 *") ==
        "impossibleCheck: 1... Kd7 *");
}

}  // namespace
}  // namespace malpan
