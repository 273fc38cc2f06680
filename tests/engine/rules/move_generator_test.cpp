#include <set>

#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "rules/perft.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::uint64_t nodes(std::string_view fen, int depth, RuleSet rules = RuleSet::Standard) {
  return *perft(positionOf(fen, rules), depth);
}

TEST_CASE("Perft matches the published counts of standard chess", "[rules]") {
  CHECK(nodes(kStartFen, 0) == 1);
  CHECK(nodes(kStartFen, 1) == 20);
  CHECK(nodes(kStartFen, 4) == 197'281);
  CHECK(nodes(kKiwipete, 3) == 97'862);
  CHECK(nodes("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5) == 674'624);
  CHECK(nodes("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4) == 422'333);
  CHECK(nodes("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3) == 62'379);
}

TEST_CASE("Perft matches the known counts of Chess960 and King Capture", "[rules]") {
  CHECK(nodes("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", 4,
              RuleSet::Chess960) == 667'366);
  CHECK(nodes(kStartFen, 4, RuleSet::KingCapture) == 197'702);
  CHECK(nodes(kKiwipete, 3, RuleSet::KingCapture) == 86'792);
}

TEST_CASE("Perft runs past draws by rule", "[rules]") {
  CHECK(nodes("k7/8/8/8/8/8/8/7K w - - 150 200", 2) == 9);
}

TEST_CASE("Perft reports each first move, can be stopped and has a limit", "[rules]") {
  const Position start = positionOf(kStartFen);
  std::uint64_t heard = 0;
  const auto stopAtThird = [&](const PerftProgress& step) {
    CHECK(step.moveCount == 20);
    heard += step.nodes;
    return step.movesDone < 3;
  };
  CHECK(failsWith(perft(start, 2, stopAtThird), cause::kStopped));
  CHECK(heard == 60);
  CHECK(failsWith(perft(start, -1), cause::kBadDepth));
  CHECK(failsWith(perft(start, kMaxPerftDepth + 1), cause::kDepthTooLarge));
}

TEST_CASE("The position with the most moves fits the list", "[rules]") {
  const Position position = positionOf("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -");
  CHECK(MoveList(position).size() == 218);
  CHECK(countMoves(position) == 218);
}

TEST_CASE("En passant may capture a checking pawn, but not open a rank to the king", "[rules]") {
  const Game answersCheck = gameOf(RuleSet::Standard, "8/8/8/2k5/4p3/8/3P4/4K3 w - -", "d4 exd3");
  CHECK(writeFen(answersCheck.position()) == "8/8/8/2k5/8/3p4/8/4K3 w - - 0 2");
  Game opensRank = gameOf(RuleSet::Standard, "8/8/8/8/k3p2R/8/3P4/4K3 w - -", "d4");
  CHECK_FALSE(opensRank.position().enPassantSquare().has_value());
  CHECK(failsWith(opensRank.move("exd3"), cause::kExposesKing));
}

TEST_CASE("Chess960 castling puts king and rook where standard chess does", "[rules]") {
  const auto after = [](std::string_view fen, std::string_view move) {
    return writeFen(gameOf(RuleSet::Chess960, fen, move).position());
  };
  CHECK(after("1k6/8/8/8/8/8/8/3K1R2 w F -", "O-O") == "1k6/8/8/8/8/8/8/5RK1 b - - 1 1");
  CHECK(after("6k1/8/8/8/8/8/8/R1K5 w A -", "O-O-O") == "6k1/8/8/8/8/8/8/2KR4 b - - 1 1");
  CHECK(after("1k6/8/8/8/8/8/8/5KR1 w G -", "f1g1") == "1k6/8/8/8/8/8/8/5RK1 b - - 1 1");
  CHECK(after("6k1/8/8/8/8/8/8/RK6 w A -", "b1c1") == "6k1/8/8/8/8/8/8/R1K5 b - - 1 1");
}

TEST_CASE("The 960 starts are all different, lawful and numbered as everywhere else", "[rules]") {
  const auto whiteRank = [](int number) {
    const Result<ValidSetup> setup = validate(chess960Setup(number), RuleSet::Chess960);
    const bool lawful =
        setup->position.castlingRooks().count() == 4 &&
        (setup->position.board().of(Side::White, PieceKind::Bishop) & kDarkSquares).count() == 1;
    return lawful ? writeFen(setup->position).substr(35, 8) : "unlawful";
  };
  CHECK(whiteRank(0) == "BBQNNRKR");
  CHECK(whiteRank(518) == "RNBQKBNR");
  CHECK(whiteRank(959) == "RKRNNQBB");
  std::set<std::string> ranks;
  for (int number = 0; number < kChess960Starts; ++number) ranks.insert(whiteRank(number));
  CHECK(ranks.size() == 960);
  CHECK_FALSE(ranks.contains("unlawful"));
}

}  // namespace
}  // namespace malpan
