#include <sstream>

#include "base/text.hpp"
#include "cli/program.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::string uci(const std::string& script) {
  std::istringstream input(script);
  std::ostringstream output;
  const std::vector<std::string> arguments{"uci"};
  CHECK(runProgram(arguments, {.input = input, .output = output, .errors = output}) == 0);
  return output.str();
}

/// The lines that begin with `prefix`, without it.
std::vector<std::string> linesAfter(std::string_view prefix, const std::string& output) {
  std::vector<std::string> found;
  for (const std::string& line : split(output, '\n')) {
    if (line.starts_with(prefix)) found.push_back(line.substr(prefix.size()));
  }
  return found;
}

std::string bestMoves(const std::string& script) {
  return join(linesAfter("bestmove ", uci(script)), " ");
}

const std::string kBackRank = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";

TEST_CASE("It names itself and its options", "[uci]") {
  const std::string greeting = uci("uci\n");
  CHECK(greeting.starts_with("id name Malpan"));
  CHECK(greeting.ends_with("\nuciok\n"));
  for (const char* option : {"Hash type spin", "MultiPV type spin", "UCI_Chess960 type check",
                             "UCI_LimitStrength type check default false",
                             "UCI_Elo type spin default 1500 min 400 max 2400",
                             "Level type spin default 0 min 0 max 12"}) {
    CHECK(contains(greeting, std::string("\noption name ") + option));
  }
}

TEST_CASE("UCI_Elo needs no limit, and is refused in King Capture", "[uci]") {
  const std::string limited = "setoption name UCI_LimitStrength value true\n";
  CHECK(bestMoves(limited + "setoption name UCI_Elo value 2400\n" + kBackRank + "go\n") == "a1a8");
  const std::string output = uci(limited + "setoption name UCI_Variant value king-capture\ngo\n");
  CHECK(contains(output, "[ERROR] UCI_Elo is not for King Capture"));
  CHECK(output.ends_with("bestmove 0000\n"));
}

TEST_CASE("It declares and takes all that lichess-bot sets by default", "[uci]") {
  const std::string output =
      uci("uci\nsetoption name Move Overhead value 100\nsetoption name Threads value 4\n"
          "setoption name SyzygyPath value ./syzygy/\nsetoption name UCI_ShowWDL value true\n" +
          kBackRank + "go wtime 60000 btime 60000 depth 2\n");
  for (const char* option :
       {"Move Overhead type spin default 20 min 0 max 5000",
        "Hash type spin default 16 min 1 max 2047", "Threads type spin default 1 min 1 max 1024",
        "SyzygyPath type string default <empty>", "UCI_ShowWDL type check default false"}) {
    CHECK(contains(output, std::string("\noption name ") + option + '\n'));
  }
  CHECK_FALSE(contains(output, "ERROR"));
  CHECK(output.ends_with("bestmove a1a8\n"));
}

TEST_CASE("UCI_ShowWDL adds the chances to each score", "[uci]") {
  const std::string show = "setoption name UCI_ShowWDL value true\n";
  CHECK(contains(uci(show + kBackRank + "go depth 1\n"), " score mate 1 wdl 1000 0 0 nodes "));
  CHECK(contains(uci(show + "position fen 7k/8/8/7P/8/8/8/K7 w - -\ngo depth 1\n"),
                 " score cp 0 wdl 4 992 4 nodes "));
  CHECK_FALSE(contains(uci(kBackRank + "go depth 1\n"), "wdl"));
}

TEST_CASE("Ponder names the reply, and a hit lets the search run to its limit", "[uci]") {
  const std::string smothered = "position fen r6k/6pp/7N/8/8/1Q6/8/6K1 w - -\n";
  CHECK(bestMoves(smothered + "go depth 6\n") == "b3g8");
  CHECK(bestMoves("setoption name Ponder value true\n" + smothered + "go depth 6\n") ==
        "b3g8 ponder a8g8");
  CHECK(contains(uci("go ponder nodes 20000\nponderhit\n"), " nodes 20000 "));
  CHECK(linesAfter("bestmove", uci("go ponder nodes 20000\nstop\n")).size() == 1);
}

TEST_CASE("Threads find what one does, and leave a level as it is", "[uci]") {
  const std::string threads = "setoption name Threads value 3\n";
  const std::string smothered = "position fen r6k/6pp/7N/8/8/1Q6/8/6K1 w - -\ngo depth 8\n";
  CHECK(bestMoves(threads + smothered + "ucinewgame\nsetoption name Hash value 1\n" + smothered +
                  "position startpos moves f2f3 e7e5 g2g4\ngo infinite\nstop\n") ==
        "b3g8 b3g8 d8h4");
  const auto lastPv = [](const std::string& options) {
    const std::string output =
        uci(options + "setoption name Level value 10\nsetoption name Seed value 1\ngo\n");
    return output.substr(output.rfind(" pv "));
  };
  CHECK(lastPv(threads) == lastPv(""));
}

TEST_CASE("Unknown words before a command are skipped", "[uci]") {
  CHECK(uci("joho debug on\nregister later\njoho hoho isready\n") == "readyok\n");
  CHECK(bestMoves("joho " + kBackRank + "joho go depth 2\n") == "a1a8");
  CHECK(uci("value setoption name EvalFile value none\n").empty());
  CHECK(uci("joho quit\nisready\n").empty());
  CHECK(uci("go infinite\njoho stop\nisready\n").ends_with("\nreadyok\n"));
}

TEST_CASE("EvalFile chooses the evaluation, and a bad one changes nothing", "[uci]") {
  const auto scoreAfter = [](const std::string& options) {
    const std::string line = linesAfter("info depth 5 ", uci(options + "go depth 5\n")).at(0);
    return line.substr(0, line.find(" nps"));
  };
  const std::string none = "setoption name EvalFile value none\n";
  const std::string missing = "setoption name EvalFile value no such file\n";
  CHECK(scoreAfter(none) != scoreAfter(""));
  CHECK(scoreAfter(none + "setoption name Hash value 2\n") !=
        scoreAfter("setoption name Hash value 2\n"));
  CHECK(scoreAfter(none + "setoption name evalfile value <empty>\n") == scoreAfter(""));
  CHECK(scoreAfter(none + missing) == scoreAfter(none));
  CHECK(contains(uci(missing), "[ERROR] EvalFile is built-in, none, or a file"));
}

TEST_CASE("Every kind of limit ends in a best move", "[uci]") {
  for (const char* limit : {"depth 3", "nodes 500", "movetime 5", "mate 1", "wtime 50 btime 50",
                            "wtime -20 btime 9 winc 0 binc 0 movestogo 0", "infinite", ""}) {
    CAPTURE(limit);
    CHECK(bestMoves(kBackRank + "go " + limit + '\n') == "a1a8");
  }
  CHECK(contains(uci(kBackRank + "go depth 1\n"), " score mate 1 "));
  CHECK(bestMoves(kBackRank + "go depth 2 searchmoves e1e2\n") == "e1e2");
  CHECK(bestMoves("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 2\n") == "0000");
}

TEST_CASE("A script's searches run in turn, each on its own position", "[uci]") {
  CHECK(bestMoves(kBackRank +
                  "go depth 6\nposition startpos moves f2f3 e7e5 g2g4\ngo infinite\nstop\n") ==
        "a1a8 d8h4");
  CHECK(linesAfter("readyok", uci("go infinite\nisready\nstop\nquit\nisready\n")).size() == 1);
}

TEST_CASE("Options change the lines, the level, the rules and how castling is written", "[uci]") {
  CHECK(linesAfter("info depth 2 ", uci("setoption name multipv value 3\ngo depth 2\n")).size() ==
        3);
  CHECK(linesAfter("info depth ", uci("setoption name Level value 1\ngo depth 9\n")).size() == 1);

  const std::string castlingMates =
      "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves e1h1\n";
  CHECK(bestMoves(castlingMates) == "e1g1");
  CHECK(bestMoves("setoption name UCI_Chess960 value true\n" + castlingMates) == "e1h1");
  CHECK(bestMoves("setoption name UCI_Variant value king-capture\nsetoption name Hash value 1\n"
                  "position startpos moves e2e4 f7f6 d1h5 a7a6\ngo depth 3\n") == "h5e8");
}

TEST_CASE("A game of thousands of moves fits on a line", "[uci]") {
  std::string position = "position startpos moves";
  for (int i = 0; i < 400; ++i) position += " g1f3 g8f6 f3g1 f6g8";
  CHECK(bestMoves(position + " f2f3 e7e5 g2g4\ngo depth 2\n") == "d8h4");
}

TEST_CASE("Bad input is named, and never answered with a move for another position", "[uci]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"position startpos moves e2e4 e2e4", "Move 2 of the list: There is no piece on e2."},
      {"position fen 8/8/8/8/8/8/8/8 w - -", "must have one king"},
      {"position", "position startpos"},
      {"position startpos e2e4", "position startpos"},
      {"position startpos moves" + std::string(200'000, ' '), "too long"}};
  for (const auto& each : cases) {
    const std::string output = uci(kBackRank + each.first + "\ngo depth 1\n");
    CHECK(contains(output, each.second));
    CHECK(output.ends_with("bestmove 0000\n"));
  }
  for (const char* line : {"setoption", "setoption name Hash value 0", "setoption name Hash",
                           "setoption name Colour value red", "setoption name UCI_Chess960 value 1",
                           "setoption name UCI_ShowWDL value 1", "setoption name Threads value 0",
                           "xboard", "go depth many", "go depth 1 quickly"}) {
    CAPTURE(line);
    CHECK(uci(std::string(line) + '\n').starts_with("info string [ERROR] "));
  }
}

}  // namespace
}  // namespace malpan
