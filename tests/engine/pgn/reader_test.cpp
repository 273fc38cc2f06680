#include "pgn/reader.hpp"

#include "base/text.hpp"
#include "game/causes.hpp"
#include "notation/causes.hpp"
#include "pgn/causes.hpp"
#include "rules/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::string repeated(std::string_view text, int times) {
  std::string whole;
  for (int i = 0; i < times; ++i) whole += text;
  return whole;
}

/// The first game's error.
Result<Done> faultOf(const std::string& text) {
  const std::optional<Error> error = readGames(text).at(0).error;
  return error ? Result<Done>(*error) : Done{};
}

/// Each game's length, or "x" for an error.
std::string lengthsOf(const std::string& text) {
  std::vector<std::string> lengths;
  for (const PgnEntry& entry : readGames(text)) {
    lengths.push_back(entry.error ? "x" : std::to_string(entry.plies()));
  }
  return join(lengths, " ");
}

TEST_CASE("Moves as people type and paste them read like clean ones", "[pgn]") {
  const std::string start = "[FEN \"r3k3/1P1p4/8/4P3/8/8/8/4K1NR w Kq - 0 1\"]\n";
  const std::string clean = "1. Nf3 d5 2. exd6 Kd7 3. O-O Kxd6 4. bxa8=Q 1/2-1/2";
  for (const char* typed : {
           "1.Nf3 d5 2.exd6e.p. Kd7 3.0-0 Kxd6 4.bxa8Q ½-½",
           "1. ♘f3 1...d5 2. exd6 e.p. ♚d7 3. O–O ♚xd6 4. bxa8=♕ ½–½",
           "1.\u00a0Nf3\r1…d5\r\n2. ed6 Kd7\t3. o-o K:d6 4. ba8(Q) 1/2 - 1/2",
           "\ufeff1 g1f3 d7d5 2 e5d6 e8d7 3 e1g1 d7d6 4 b7a8q 1/2",
       }) {
    INFO(typed);
    CHECK(movetextOf(readGame(start + typed)) == clean);
  }
}

TEST_CASE("Text is UTF-8, and a byte that is not is never guessed at", "[pgn]") {
  CHECK(readGame("\ufeff[White \"Réti\"] 1. e4").tags.valueOr("White") == "Réti");
  CHECK(readGame("[White \"R\xe9ti\"] 1. e4").tags.valueOr("White") == "R\ufffdti");
}

TEST_CASE("Games are told apart without results, blank lines or tags", "[pgn]") {
  CHECK(lengthsOf("[Event \"A\"]\n1. e4 e5\n[Event \"B\"]\n1. d4") == "2 1");
  CHECK(lengthsOf("1. e4 e5 2. Nf3\n\n1. d4 d5") == "3 2");
  CHECK(lengthsOf("[Event \"A\"]\n\n[Event \"B\"]\n\n1. d4 *") == "0 1");
  CHECK(lengthsOf("My 2 games\n[Event \"A\"]\n1. e4 *\n\nRound 2, 1972\n[Event \"B\"]\n*") ==
        "1 0");
  CHECK(lengthsOf(" \n").empty());
}

TEST_CASE("An error has its place and cause, and the other games load", "[pgn]") {
  const std::string file = "1. d4 *\r\n\r\n[White \"é\"]\r\n1. e4 {é} e5 2. Ke3 *\r\n\r\n1. c4 *";
  CHECK(lengthsOf(file) == "1 x 1");
  CHECK(say(english(), present(readGames(file).at(1).error))
            .starts_with("Game 2, line 4, column 17: The king on e1 cannot reach e3"));
  CHECK(lengthsOf("[Event \"A\"]\n1. e4 {open\n\n[Event \"B\"]\n1. d4 {shut} *") == "x 1");
}

TEST_CASE("What could be another game is refused by its cause", "[pgn]") {
  CHECK(failsWith(faultOf("1. e4 e5 2. Hf3"), cause::kForeignPiece));
  CHECK(failsWith(faultOf("1. Pf3 Nf6"), cause::kForeignPiece));
  CHECK(failsWith(faultOf("1. d4 d5 2. Nf3 Nf6 3. Nd2"), cause::kAmbiguousMove));
  CHECK(failsWith(faultOf("12. e4 e5"), cause::kMissingStart));
  CHECK(failsWith(faultOf("1. e4 (1. d4"), cause::kUnclosedVariation));
  CHECK(failsWith(faultOf("1. e4 e5)"), cause::kUnopenedVariation));
  CHECK(failsWith(faultOf("1. e4 f5 2. Qh5+ --"), cause::kPassInCheck));
  CHECK(failsWith(PgnReader().append(std::string("PK\3\4\0\0\10x", 8)), cause::kNotText));
}

TEST_CASE("Variants are known by their usual names, and refused by name", "[pgn]") {
  const auto rulesOf = [](const std::string& name) {
    return readGame("[Variant \"" + name + "\"]\n*").tree.start().rules();
  };
  for (const char* name : {"From Position", "standard", "Normal"}) {
    CHECK(rulesOf(name) == RuleSet::Standard);
  }
  for (const char* name : {"Chess960", "chess 960", "Fischerandom", "Fischer Random"}) {
    CHECK(rulesOf(name) == RuleSet::Chess960);
  }
  CHECK(lengthsOf("[Variant \"King Capture\"]\n1. e4 f6 2. Qh5 a6 3. Qxe8 1-0") == "5");
  CHECK(contains(refusalOf(faultOf("[Variant \"Crazyhouse\"]\n1. e4 *")), "Crazyhouse"));
}

TEST_CASE("Each limit is reached, and refused just past it", "[pgn]") {
  const auto nested = [](int depth) {
    return "1. e4 " + repeated("(1. d4 ", depth) + repeated(")", depth);
  };
  CHECK(lengthsOf(nested(1000)) == "1");
  CHECK(failsWith(faultOf(nested(1001)), cause::kNestedTooDeep));
  const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", 5000);
  CHECK(lengthsOf(longest) == "20000");
  CHECK(failsWith(faultOf(longest + "e4"), cause::kLineTooLong));
}

}  // namespace
}  // namespace malpan
