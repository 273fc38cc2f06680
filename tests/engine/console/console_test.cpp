#include "console/console.hpp"

#include "base/text.hpp"
#include "console/causes.hpp"
#include "notation/text_board.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// Runs the lines in a new game, and returns the last one's reply or "CODE: message".
std::string replyTo(const std::vector<std::string>& lines, Language language = english()) {
  Game game;
  const Console console{.game = game, .language = language};
  std::string text;
  for (const std::string& line : lines) {
    const Result<Reply> reply = console.run(line);
    text = reply ? reply->text
                 : std::string(reply.error().cause.code) + ": " + say(language, reply.error());
  }
  return text;
}

std::string lastLine(const std::string& text) { return split(text, '\n').back(); }

/// English words, with Spanish's piece letters.
std::string replyInSpanishLetters(const std::string& fen, const std::vector<std::string>& lines) {
  const Catalogue spanish{english()->tag, english()->messages, {"RDTAC"}};
  std::vector<std::string> all{"start standard " + fen};
  all.insert(all.end(), lines.begin(), lines.end());
  return replyTo(all, &spanish);
}

TEST_CASE("Moves are typed and shown in the piece letters that were chosen", "[console]") {
  const auto [typed, shown] = GENERATE(table<std::string, std::string>({
      {"Re2", "Re2"},      {"re2", "Re2"},     {"Ke2", "Re2"},    {"Tf1", "Tf1"},
      {"tf1", "Tf1"},      {"12. Dd3", "Dd3"}, {"dd3", "Dd3"},    {"Qd3", "Dd3"},
      {"Cxd4", "Cxd4"},    {"cxd4", "cxd4"},   {"ce5", "Ce5"},    {"move Ce5", "Ce5"},
      {"C4", "c4"},        {"C3C4", "c4"},     {"C3c4", "c4"},    {"c3 c4", "c4"},
      {"Ae3", "Ae3"},      {"c1e3", "Ae3"},    {"a8=D", "a8=D"},  {"a8c", "a8=C"},
      {"a7 a8 T", "a8=T"}, {"a7a8r", "a8=T"},  {"a7a8q", "a8=D"}, {"rook f1", "Tf1"},
      {"A8=A", "a8=A"},    {"O-O", "O-O"},
  }));
  CAPTURE(typed);
  const std::string reply =
      replyInSpanishLetters("8/P5k1/8/8/3p4/2P2N2/8/2BQK2R w K - 0 1", {typed, "undo"});
  CHECK(contains(reply, " " + shown + "."));
}

TEST_CASE("Other piece letters never move a piece that was not meant", "[console]") {
  const std::string fen = "6k1/8/8/8/8/8/8/2B1KN1R w - - 0 1";
  // The rook could go there, but R is the king.
  CHECK(replyInSpanishLetters(fen, {"Rh3"}).starts_with("illegal-move"));
  // The knight could, but these are two squares.
  CHECK(replyInSpanishLetters(fen, {"c1g3"}).starts_with("illegal-move"));
  CHECK(replyInSpanishLetters(fen, {"tablas"}).starts_with("unknown-command"));
  const std::string twoKnights = "6k1/8/8/8/8/8/8/1N2KN2 w - - 0 1";
  CHECK(contains(replyInSpanishLetters(twoKnights, {"Cd2"}), "Cbd2 or Cfd2"));
  CHECK(replyInSpanishLetters(twoKnights, {"Cbd2", "pgn"}).find("1. Nbd2") != std::string::npos);
}

TEST_CASE("A bare start begins King Capture, says so and names start standard", "[console]") {
  const std::string reply = replyTo({"start"});
  CHECK(contains(reply, "King Capture"));
  CHECK(contains(reply, "start standard"));
  CHECK(reply.ends_with(writeTextBoard(Board::starting())));
}

TEST_CASE("Start takes rules, a Chess960 number and a FEN whose case is kept", "[console]") {
  const std::string fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";
  CHECK(replyTo({"START Standard FEN " + fen, "fen"}) == fen);
  CHECK(replyTo({"start standard " + fen, "fen"}) == fen);
  CHECK(contains(replyTo({"start fen " + fen}), "Warning: The castling rights were dropped"));
  CHECK(contains(replyTo({"start chess960 0", "fen"}), "/BBQNNRKR w KQkq"));
  CHECK(contains(replyTo({"start chess 960 960"}), "from 0 to 959"));
  CHECK(contains(replyTo({"start 960 7"}), "This is start 7."));
  CHECK(contains(replyTo({"start king capture"}), "King Capture"));
  CHECK(contains(replyTo({"start atomic"}), "Choose king-capture, standard or chess960."));
  CHECK(contains(replyTo({"start standard 5"}), "only with chess960"));
  CHECK(contains(
      replyTo({"start fen"}),
      "Write `start [RULES] [fen FEN] [vs OPPONENT [as SIDE] [odds PIECE]] [clock TIME]`"));
}

TEST_CASE("A move prints the board, and then a check, a claim or the result", "[console]") {
  CHECK(replyTo({"start", "move b2 b3"}) ==
        writeTextBoard(gameOf(RuleSet::Standard, "", "b3").position().board()));
  CHECK(lastLine(replyTo({"start", "e4", "f6", "Qh5"})) == "Black is in check.");
  CHECK(lastLine(replyTo({"start", "e4", "f6", "Qh5", "a6", "Qxe8"})) ==
        "White wins: the king is captured.");
  CHECK(contains(replyTo({"start fen k7/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2"}), "can be claimed"));
}

TEST_CASE("Status and end print both scores, and who leads or has won", "[console]") {
  const std::string start = "start fen 1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2 w - - 0 1";
  CHECK(replyTo({"start", "status"}) == "White: 38\nBlack: 38\nThe scores are level.");
  CHECK(replyTo({start, "status"}) == "White: 19.5\nBlack: 20\nBlack leads by 0.5.");
  CHECK(replyTo({start, "end"}) == "White: 19.5\nBlack: 20\nBlack wins on score.");
  CHECK(replyTo({start, "end", "status"}) == "White: 19.5\nBlack: 20\nBlack wins on score.");
  CHECK(replyTo({start, "end"}, inKorean()) == "백: 19.5\n흑: 20\n흑이 점수로 이겼습니다.");
}

TEST_CASE("The commands beyond the four", "[console]") {
  CHECK(replyTo({"start", "moves G1"}) == "Legal moves: g1f3 g1h3");
  CHECK(replyTo({"start", "moves a1"}) == "White has no move from a1.");
  CHECK(splitWords(replyTo({"start", "moves"})).size() == 22);
  CHECK(replyTo({"start", "Nf3", "undo"}) == "Took back Nf3.\n" + replyTo({"start", "board"}));
  CHECK(lastLine(replyTo({"start", "resign"})) == "Black wins: White resigned.");
  CHECK(lastLine(replyTo({"start", "resign Black"})) == "White wins: Black resigned.");
  CHECK(lastLine(replyTo({"start", "draw"})) == "Draw by agreement.");
  CHECK(lastLine(replyTo({"start", "e4", "pgn"})) == "1. e4 *");
  CHECK(contains(replyTo({"start standard", "help"}), "Rules: Standard chess."));
  CHECK(contains(replyTo({"quit"}), "only in the terminal"));
}

TEST_CASE("Start takes a level and a side, wherever they are put", "[console]") {
  const std::string fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";
  CHECK(contains(replyTo({"start standard vs 3"}),
                 "You are White, against the computer at level 3."));
  CHECK(contains(replyTo({"start VS Level 12 AS Black"}),
                 "You are Black, against the computer at level 12."));
  CHECK(contains(replyTo({"start chess960 7 vs 1"}), "This is start 7."));
  CHECK(replyTo({"start standard fen " + fen + " vs 2 as black", "fen"}) == fen);
  CHECK(replyTo({"start standard vs 2 fen " + fen, "fen"}) == fen);
  CHECK(contains(replyTo({"start vs 4 as black", "pgn"}), "[White \"Malpan level 4\"]"));
  CHECK_FALSE(contains(replyTo({"start vs 3", "end", "start"}), "computer"));

  for (const char* line :
       {"start vs", "start vs 0", "start vs 13", "start vs easy", "start vs 2.5"}) {
    CHECK(contains(replyTo({line}), "An opponent is a level from 1 to 12"));
  }
  CHECK(contains(replyTo({"start as black"}), "only against the computer"));
  CHECK(contains(replyTo({"start vs 3 as green"}), "Choose white, black or random."));
  CHECK(contains(replyTo({"start vs 3 as"}), "Wrong number of arguments"));
  CHECK(contains(replyTo({"start vs 3 vs 4"}), "Wrong number of arguments"));
}

TEST_CASE("A game against the computer ends by naming the next one", "[console]") {
  CHECK(lastLine(replyTo({"start standard vs 3", "resign"})) ==
        "Next: `rematch`, or level 2 with `start standard vs 2`.");
  CHECK(contains(replyTo({"start vs 3", "resign", "rematch"}), "You are Black"));
  CHECK(replyTo({"start vs 3", "e4", "e5", "undo"}).starts_with("Took back e4, e5.\n"));
}

TEST_CASE("A player's console does not move for the computer", "[console]") {
  Game game;
  const Console console{.game = game, .asPlayer = true};
  REQUIRE(console.run("start vs 1 as black"));
  CHECK(failsWith(console.run("e4"), cause::kComputerToMove));
  CHECK(failsWith(console.run("move e2 e4"), cause::kComputerToMove));
  CHECK(game.record().plies().empty());
}

TEST_CASE("A bare move may have a number or spaces in it", "[console]") {
  CHECK(lastLine(replyTo({"start", "1. e4", "1...e5", "N f3", "knight to c6", "pgn"})) ==
        "1. e4 e5 2. Nf3 Nc6 *");
}

TEST_CASE("Korean names are understood, and a keyboard left in Korean is pointed out",
          "[console]") {
  CHECK(contains(replyTo({"start 표준 체스"}), "Standard chess"));
  CHECK(contains(replyTo({"start 체스960 7"}), "This is start 7."));
  CHECK(lastLine(replyTo({"start 킹 잡기", "resign 흑"})) == "White wins: Black resigned.");
  CHECK(contains(replyTo({"start", "ㄷ2ㄷ4"}, inKorean()), "한/영"));
}

TEST_CASE("Each phase takes its own commands", "[console]") {
  const auto takenAfter = [](const std::vector<std::string>& before) {
    std::vector<std::string> taken;
    for (const char* line : {"start", "move a7 a6", "a6", "status", "end", "help", "board", "moves",
                             "undo", "resign", "draw", "fen", "pgn"}) {
      std::vector<std::string> lines = before;
      lines.emplace_back(line);
      if (!replyTo(lines).starts_with("wrong-phase")) taken.emplace_back(line);
    }
    return join(taken, ",");
  };
  CHECK(takenAfter({}) == "start,help");
  CHECK(takenAfter({"start", "e4"}) ==
        "move a7 a6,a6,status,end,help,board,moves,undo,resign,draw,fen,pgn");
  CHECK(takenAfter({"start", "e4", "end"}) == "start,status,help,board,fen,pgn");
  CHECK(takenAfter({"start standard", "f3", "e5", "g4", "Qh4"}) ==
        "start,status,help,board,undo,fen,pgn");
}

TEST_CASE("Bad input gets one line with its code, and changes nothing", "[console]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty-command"},
      {" \t\r\n", "empty-command"},
      {"null", "unknown-command"},
      {"stat\nus", "unknown-command"},
      {"\xff\xfe", "unknown-command"},
      {"1.", "unknown-command"},
      {"x", "unknown-command"},
      {"둥", "unknown-command"},
      {"move", "invalid-argument"},
      {"move e2 e4 q q", "invalid-argument"},
      {"end now", "invalid-argument"},
      {"resign grey", "invalid-argument"},
      {"move e2", "illegal-move"},
      {"move e2 e5", "illegal-move"},
      {"move e2 e9", "invalid-square"},
      {"i2i4", "invalid-square"},
      {"moves z1", "invalid-square"},
      {"move sideways", "malformed-move"},
      {"e4" + std::string(5000, ' '), "too-large"},
  };
  for (const auto& each : cases) {
    CAPTURE(each.first);
    const std::string reply = replyTo({"start standard", each.first});
    CHECK(split(reply, ':').front() == each.second);
    CHECK(reply.find_first_of("\n{") == std::string::npos);
    CHECK(replyTo({"start standard", each.first, "pgn"}) == replyTo({"start standard", "pgn"}));
  }
}

}  // namespace
}  // namespace malpan
