#include "rules/validation.hpp"

#include "notation/fen.hpp"
#include "rules/causes.hpp"
#include "rules/last_move.hpp"
#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::vector<Cause> causesOf(const std::vector<Error>& errors) {
  std::vector<Cause> causes;
  causes.reserve(errors.size());
  for (const Error& error : errors) causes.push_back(error.cause);
  return causes;
}

std::vector<Cause> faultsOf(const std::string& placement, RuleSet rules = RuleSet::Standard) {
  const Result<ValidSetup> setup = readFen(placement + " w - -", rules);
  return setup ? std::vector<Cause>() : causesOf(setup.error().faults);
}

void checkRepair(std::string_view fen, RuleSet rules, std::string_view ending,
                 const std::vector<Cause>& warnings) {
  CAPTURE(fen);
  const Result<ValidSetup> setup = readFen(fen, rules);
  REQUIRE(refusalOf(setup) == "accepted");
  CHECK(contains(writeFen(setup->position), ending));
  CHECK(causesOf(setup->warnings) == warnings);
}

TEST_CASE("Each side has one king, and they do not touch", "[rules]") {
  CHECK(faultsOf("8/8/8/8/8/8/8/K7") == std::vector{cause::kKingCount});
  CHECK(faultsOf("k7/8/8/8/8/8/8/K6K") == std::vector{cause::kKingCount});
  for (const RuleSet rules : kRuleSets) {
    CHECK(faultsOf("8/8/8/8/8/8/8/8", rules) == std::vector{cause::kKingCount, cause::kKingCount});
    CHECK(faultsOf("8/8/8/8/8/8/1k6/K7", rules) == std::vector{cause::kAdjacentKings});
  }
}

TEST_CASE("In King Capture the side to move may just have lost its king", "[rules]") {
  CHECK(outcomeOf(gameOf(RuleSet::KingCapture, "k7/8/8/8/8/8/P7/4q3 w - -")) ==
        "black king-captured");
  CHECK(faultsOf("4Q3/8/8/8/8/8/8/K7", RuleSet::KingCapture) == std::vector{cause::kKingCount});
  CHECK(faultsOf("k7/8/8/8/8/8/P7/4q3") == std::vector{cause::kKingCount});
}

TEST_CASE("A side cannot have more men than it starts with or can promote", "[rules]") {
  CHECK(faultsOf("k7/8/8/8/8/P7/PPPPPPPP/K7") == std::vector{cause::kTooManyPawns});
  CHECK(faultsOf("k7/8/8/8/8/N7/PPPPPPPP/RNBQKBNR") == std::vector{cause::kTooManyPieces});
  CHECK(faultsOf("k7/8/8/8/8/8/PPPPPPPP/KQQ5") == std::vector{cause::kTooManyPromoted});
  CHECK(faultsOf("k7/8/8/8/8/8/PPPPPPP1/KQQ5").empty());
}

TEST_CASE("Only King Capture allows a pawn on the last rank or the waiting side in check",
          "[rules]") {
  CHECK(faultsOf("P3k3/8/8/8/8/8/8/4K3") == std::vector{cause::kPawnOnLastRank});
  CHECK(faultsOf("7k/8/8/8/8/8/8/B3K3") == std::vector{cause::kOpponentInCheck});
  CHECK(faultsOf("P6k/8/8/8/8/8/8/B3K3", RuleSet::KingCapture).empty());
  CHECK(faultsOf("p3k3/8/8/8/8/8/8/4K3", RuleSet::KingCapture) ==
        std::vector{cause::kPawnOnFirstRank});
}

TEST_CASE("Every fault of a position is named at once", "[rules]") {
  CHECK(refusalOf(readFen("P6k/8/8/8/8/8/8/B5P1 w - -", RuleSet::Standard)) ==
        "That position cannot be played. White must have one king, not 0. White's pawn on g1 is "
        "on its own first rank. White's pawn on a8 is on the last rank, unpromoted. Black is in "
        "check from the bishop on a1, but it is White's turn.");
}

TEST_CASE("A castling right that cannot be real is dropped with a warning", "[rules]") {
  const Cause dropped = cause::kCastlingDropped;
  checkRepair("4k3/8/8/8/8/8/8/R3K3 w KQkq -", RuleSet::Standard, " w Q -",
              {dropped, dropped, dropped});
  checkRepair("4k3/8/8/8/8/8/8/R2K4 w Q -", RuleSet::Standard, " w - -", {dropped});
  checkRepair("4k3/8/8/8/8/8/8/1R2K3 w Q -", RuleSet::Standard, " w - -", {dropped});
  checkRepair("4k3/8/8/8/8/8/8/RR2K3 w AB -", RuleSet::Chess960, " w Q -", {dropped});
  checkRepair("4k3/8/8/8/8/8/4K3/R7 w A -", RuleSet::Chess960, " w - -", {dropped});
  checkRepair(kStartFen, RuleSet::KingCapture, " w - -", {cause::kCastlingIgnored});
}

TEST_CASE("An en-passant square is kept only if the capture is legal", "[rules]") {
  const Cause dropped = cause::kEnPassantDropped;
  checkRepair("2k5/8/8/8/2pP4/8/8/R3K3 b - d3", RuleSet::Standard, " b - d3", {});
  checkRepair("2k5/8/8/8/3P4/8/8/R3K3 b - d3", RuleSet::Standard, " b - -", {});
  checkRepair("8/8/8/6k1/2pP4/8/8/2B1K3 b - d3", RuleSet::Standard, " b - -", {});
  checkRepair("4k3/8/8/1P6/8/8/8/4K3 w - c6", RuleSet::Standard, " w - -", {dropped});
  checkRepair("2k5/8/8/8/2pP4/8/3N4/4K3 b - d3", RuleSet::Standard, " b - -", {dropped});
  checkRepair("2k5/8/8/8/2pP4/8/8/R3K3 b - d8", RuleSet::Standard, " b - -", {dropped});
  checkRepair("8/7k/8/8/2pP4/8/8/1B2K3 b - d3", RuleSet::Standard, " b - -", {dropped});
  checkRepair("2k5/8/8/8/2pP4/8/8/R3K3 b - d3", RuleSet::KingCapture, " b - -",
              {cause::kEnPassantIgnored});
}

TEST_CASE("A new position is refused for a check that no move could give", "[validation]") {
  for (const char* fen : {
           "4k3/8/3N4/7B/8/8/8/K3R3 b - -",  // Three pieces
           "4k3/8/3N1N2/8/8/8/8/K7 b - -",   // Two knights
           "4k3/3P4/5N2/8/8/8/8/K7 b - -",   // A pawn and a knight
           "R3k2R/8/8/8/8/8/8/K7 b - -",     // From both ends of a line
           "4k3/8/8/1B5B/8/8/8/K7 b - -",    // Two bishops
           "4k3/2N5/8/7B/8/8/8/K7 b - -",    // A knight that cannot have uncovered the bishop
           "8/8/8/8/8/4k3/3P4/K7 b - -",     // A pawn that has not moved
       }) {
    INFO(fen);
    CHECK(failsWith(readNewFen(fen, RuleSet::Standard), cause::kInvalidPosition));
  }
  CHECK(contains(refusalOf(readNewFen("4k3/8/3N4/7B/8/8/8/K3R3 b - -", RuleSet::Standard)),
                 "Black is in check from e1, h5, d6, and no move could have given that check."));
  for (const char* fen : {
           "4k3/8/3N4/8/8/8/8/K3R3 b - -",    // By a knight that uncovers a rook
           "8/8/3Pk3/8/8/1B6/8/K3R3 b - -",   // En passant, which uncovers two
           "3Qk3/8/8/8/8/8/8/K3R3 b - -",     // By a capture that promotes
           "8/8/8/8/8/8/8/k4RK1 b - -",       // By a rook, or by castling
           "8/8/8/8/8/8/4PPPP/1k3RK1 b - -",  // Only by castling
       }) {
    INFO(fen);
    CHECK(refusalOf(readNewFen(fen, RuleSet::Standard)) == "accepted");
  }
  CHECK(refusalOf(readNewFen("4k3/8/3N4/7B/8/8/8/K3R3 b - -", RuleSet::KingCapture)) == "accepted");
}

TEST_CASE("Every check that play gives is possible", "[validation]") {
  int checks = 0;
  for (const RuleSet rules : {RuleSet::Standard, RuleSet::Chess960}) {
    forRandomPositions(rules, 40, [&](const Position& position) {
      for (const Move move : MoveList(position)) {
        const Position next = position.after(move);
        if (next.board().kingAttackers(next.sideToMove()).none()) continue;
        ++checks;
        if (findImpossibleCheck(next)) FAIL(writeFen(next));
      }
    });
  }
  CHECK(checks > 1000);
}

}  // namespace
}  // namespace malpan
