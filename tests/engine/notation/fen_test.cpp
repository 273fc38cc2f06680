#include "notation/causes.hpp"
#include "notation/text_board.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Every position of random games survives being written and read", "[notation]") {
  for (const RuleSet rules : kRuleSets) {
    forRandomPositions(rules, 4, [&](const Position& position) {
      const Position again = positionOf(writeFen(position), rules);
      CHECK(again.repeats(position));
      CHECK(writeFen(again) == writeFen(position));
    });
  }
}

TEST_CASE("A FEN as people paste it reads like a clean one", "[notation]") {
  const std::string board = "4k3/8/8/8/8/8/8/R3K3";
  for (const std::string& fen :
       {board + " w Q -", board + " w Q - 0", board + " w Q - 0 0", board + " w A - 0 1",
        "  " + board + "\tw  Q -  0 1\r\n", "\"" + board + " w Q - 0 1\"",
        "\ufeff" + board + "\u00a0w\u00a0Q\u00a0– 0 1"}) {
    CAPTURE(fen);
    CHECK(writeFen(positionOf(fen)) == board + " w Q - 0 1");
  }
}

TEST_CASE("Chess960 castling is read as X-FEN or Shredder-FEN and written as X-FEN", "[notation]") {
  const auto rewritten = [](const std::string& castling) {
    return writeFen(
        positionOf("1r2k1rr/8/8/8/8/8/8/RR2K2R w " + castling + " -", RuleSet::Chess960));
  };
  CHECK(contains(rewritten("HAhb"), " w KQkq -"));
  CHECK(contains(rewritten("KQkq"), " w KQkq -"));
  CHECK(contains(rewritten("gB"), " w Bg -"));
}

TEST_CASE("A malformed FEN is refused by its cause", "[notation]") {
  CHECK(failsWith(parseFen(""), cause::kFenFieldCount));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3"), cause::kFenFieldCount));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4"), cause::kFenFieldCount));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/4K3 w - -"), cause::kFenRankCount));
  CHECK(refusalOf(parseFen("4k3/8/8/8/8/8/ppppppppp/4K3 w - -")) ==
        "Rank 2 of the FEN must have 8 squares, not 9.");
  CHECK(failsWith(parseFen("4k2/8/8/8/8/8/8/4K3 w - -"), cause::kFenRankLength));
  CHECK(contains(refusalOf(parseFen("4♚3/8/8/8/8/8/8/4K3 w - -")), "\"♚\" in rank 8"));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 W - -"), cause::kFenSide));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 w KX -"), cause::kFenCastling));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 w KK -"), cause::kFenCastling));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 w - e9"), cause::kFenEnPassant));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 w - - -1 1"), cause::kFenCounter));
  CHECK(failsWith(parseFen("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999"), cause::kFenCounter));
  CHECK(failsWith(parseFen(std::string(5000, '/')), cause::kTextTooLarge));
}

TEST_CASE("The text board has Black in upper case and White in lower case", "[notation]") {
  CHECK(writeTextBoard(gameOf(RuleSet::KingCapture, "", "b2b3").position().board()) ==
        "RNBQKBNR  8\n"
        "PPPPPPPP  7\n"
        "........  6\n"
        "........  5\n"
        "........  4\n"
        ".p......  3\n"
        "p.pppppp  2\n"
        "rnbqkbnr  1\n"
        "\n"
        "abcdefgh");
}

TEST_CASE("Each counter stops at the largest that can be read", "[notation]") {
  const Game game = gameOf(RuleSet::Standard, "k7/8/8/8/8/8/8/KR6 b - - 0 999999", "Ka7");
  CHECK(writeFen(game.position()) == "8/k7/8/8/8/8/8/KR6 w - - 1 999999");
  const Position stale = positionOf("k7/8/8/8/8/8/8/KR6 b - - 999999 1");
  CHECK(writeFen(stale.after(moveOf(stale, "Ka7"))) == "8/k7/8/8/8/8/8/KR6 w - - 999999 2");
}

TEST_CASE("EPD is read wherever a FEN is", "[fen]") {
  const std::string position = "4k3/8/8/8/8/8/8/4K2R w K -";
  const auto countersOf = [&](const std::string& rest) {
    const Result<Setup> setup = parseFen(position + rest);
    return setup ? writeFen(*setup).substr(position.size()) : setup.error().cause.name;
  };
  CHECK(countersOf(" hmvc 7; fmvn 31;") == " 7 31");
  CHECK(countersOf("\tid \"a; hmvc 9\";fmvn 4\r\n") == " 0 4");
  CHECK(countersOf(" 3 5;") == " 3 5");
  CHECK(countersOf(" 3 5 bm O-O; c0 \"1/2\";") == " 3 5");
  CHECK(countersOf(" bm Rh8+") == " 0 1");
  CHECK(countersOf(";D1 15") == " 0 1");
  CHECK(countersOf(" hmvc x;") == "fenCounter");
  CHECK(countersOf(" bm Rh8+;\n" + position) == "fenFieldCount");
}

}  // namespace
}  // namespace malpan
