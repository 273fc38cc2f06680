#include "notation/causes.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// The SAN of the move that `text` is taken for, or the refusal.
std::string sanOf(std::string_view fen, std::string_view text, RuleSet rules = RuleSet::Standard) {
  const Position position = positionOf(fen, rules);
  const Result<Move> move = readMove(position, text);
  return move ? writeSan(position, *move) : refusalOf(move);
}

void checkSpellings(std::string_view fen, const std::string& san,
                    const std::vector<std::string>& spellings) {
  for (const std::string& text : spellings) {
    CAPTURE(text);
    CHECK(sanOf(fen, text) == san);
  }
}

TEST_CASE("Every move of random games is read back from its SAN and its UCI", "[notation]") {
  for (const RuleSet rules : kRuleSets) {
    forRandomPositions(rules, 1, [&](const Position& position) {
      for (const Move move : MoveList(position)) {
        for (const std::string& text : {writeSan(position, move), writeUci(move, rules)}) {
          const Result<Move> read = readMove(position, text);
          CAPTURE(text);
          CHECK((read && *read == move));
        }
      }
    });
  }
}

TEST_CASE("SAN names as much of the starting square as is needed", "[notation]") {
  constexpr std::string_view kQueens = "8/7k/8/8/Q7/8/8/Q2Q2K1 w - -";
  CHECK(sanOf(kQueens, "d1d4") == "Qdd4");
  CHECK(sanOf(kQueens, "a4d4") == "Q4d4");
  CHECK(sanOf(kQueens, "a1d4") == "Qa1d4");

  constexpr std::string_view kPinnedRival = "4r1k1/8/8/8/8/8/4N3/1N2K3 w - -";
  CHECK(sanOf(kPinnedRival, "Nbc3") == "Nc3");
  CHECK(sanOf(kPinnedRival, "b1c3", RuleSet::KingCapture) == "Nbc3");
}

TEST_CASE("SAN marks check, mate and a captured king", "[notation]") {
  CHECK(sanOf("3k4/8/8/8/8/8/8/R3K3 w Q -", "e1c1") == "O-O-O+");
  CHECK(sanOf("6k1/8/6K1/8/8/8/8/R7 w - -", "a1a8") == "Ra8#");
  CHECK(sanOf("k7/8/6K1/8/8/8/8/R7 w - -", "a1a8", RuleSet::KingCapture) == "Rxa8#");
}

TEST_CASE("UCI castling is the king's two steps, but king takes rook in Chess960", "[notation]") {
  const Move castling = Move::castling(square("e1"), square("h1"));
  CHECK(writeUci(castling, RuleSet::Standard) == "e1g1");
  CHECK(writeUci(castling, RuleSet::Chess960) == "e1h1");
}

TEST_CASE("A move is read as people type it", "[notation]") {
  checkSpellings(kStartFen, "e4",
                 {"e4", "E4", "e2e4", "E2-E4", " e2   e4\r\n", "e2 to e4", "Pe4", "e2 - e4",
                  "e2–e4", "ｅ２ｅ４", "e2, e4", "e4!?"});
  checkSpellings(kStartFen, "Nf3", {"Nf3", "nf3", "NF3", "Ng1-f3", "Ngf3", "♘f3", "♞f3", "g1f3"});
  checkSpellings(kStartFen, "Nf3",
                 {"1. Nf3", "1.Nf3", "1...nf3", "N f3", "Ng1 f3", "knight to f3", "나이트 f3"});
  checkSpellings(kKiwipete, "O-O", {"O-O", "0-0", "o-o", "OO", "O–O", "e1g1", "e1h1", "e1 g1"});
  checkSpellings(kKiwipete, "Nxf7", {"Nxf7", "NXF7", "Nf7", "N×f7", "N:f7", "e5xf7", "e5 x f7"});
  checkSpellings("8/4P3/8/k7/8/8/8/4K3 w - -", "e8=N",
                 {"e8=N", "e8N", "e8n", "e8(N)", "e7e8n", "e7 e8 N", "e7 e8 Knight", "e8 knight",
                  "e7e8 =n", "e7 e8 나이트", "e8=♘", "e7 e8=N", "e8 = N", "e7 e8 = n"});
  checkSpellings("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", {"exd6", "exd6 e.p.", "exd6ep", "ed6"});
}

TEST_CASE("A move is tried in its exact case first", "[notation]") {
  constexpr std::string_view kBoth = "4k3/8/8/8/2n5/1P6/8/4KB2 w - -";
  CHECK(sanOf(kBoth, "bxc4") == "bxc4");
  CHECK(sanOf(kBoth, "Bxc4") == "Bxc4");
  CHECK(sanOf(kBoth, "BXC4") == "More than one move fits. Write bxc4 or Bxc4.");
  CHECK(sanOf(kBoth, "B4") == "b4");
  CHECK(sanOf(kBoth, "B3b4") == "b4");
  CHECK(sanOf(kStartFen, "B1a3") == "Na3");
  CHECK(sanOf("4k3/8/8/8/8/8/8/1NB1K3 w - -", "B1 a3") == "Na3");
  CHECK(sanOf(kBoth, "be2") == "Be2");
  CHECK(sanOf("4k3/8/8/8/8/1P6/8/4KB2 w - -", "bc4") == "Bc4");
  CHECK(sanOf("4k3/8/8/8/8/1P6/8/4KB2 w - -", "bb5") == "Bb5+");
  CHECK(sanOf("4k3/8/8/8/2n5/1P6/8/4K3 w - -", "Bxc4") == "bxc4");
}

TEST_CASE("Changing the case never turns a refused move into another piece's", "[notation]") {
  CHECK(contains(sanOf("4k3/8/8/8/2n5/1P6/8/4KB1r w - -", "Bxc4"), "the rook on h1 pins it"));
  CHECK(contains(sanOf("4k3/8/8/8/8/8/P2B4/4K3 w - -", "b2c3"), "no piece on b2"));
  CHECK(contains(sanOf("n3k3/1P6/8/8/8/8/8/4K3 w - -", "♗xa8"), "has no bishop"));

  CHECK(contains(sanOf("4k3/8/8/1Pp5/4B3/8/8/4K3 w - -", "bxc6"), "en passant"));
  CHECK(contains(sanOf("4k3/8/8/1P6/4B3/8/8/4K3 w - -", "bxc6"), "c6 is empty"));
  CHECK(contains(sanOf("4k3/8/8/1P6/4B3/8/8/4K3 w - -", "BXC6"), "c6 is empty"));
  CHECK(contains(sanOf("4k3/8/8/1P6/4B3/8/8/4K3 w - -", "b x c6"), "c6 is empty"));
  CHECK(contains(sanOf("4k3/8/8/8/4B3/8/8/4K3 w - -", "bxc6"), "has no pawn"));
  constexpr std::string_view kBlockedBishop = "4k3/8/8/8/2n5/1P6/4P3/4KB2 w - -";
  CHECK(contains(sanOf(kBlockedBishop, "Bxc4"), "the pawn on e2 is in the way"));
  CHECK(contains(sanOf(kBlockedBishop, "Bc4"), "the pawn on e2 is in the way"));
  CHECK(contains(sanOf("4k3/8/8/8/2n5/1P6/8/4K3 w - -", "Bc4"), "has no bishop"));
  CHECK(contains(sanOf(kStartFen, "bh6"), "the pawn on d2 is in the way"));
}

TEST_CASE("A move that is nearly a legal one is refused, and that one is named", "[notation]") {
  CHECK(sanOf(kKiwipete, "Kg1").ends_with("It can go to d1 or f1. Did you mean O-O?"));
  CHECK(sanOf("4k3/8/8/3p4/4P3/8/3P4/4K3 w - -", "d5").ends_with("Did you mean exd5?"));
  CHECK(sanOf(kStartFen, "Ndf3") ==
        "White has no knight where that move starts. Did you mean Nf3?");
  CHECK(contains(sanOf(kStartFen, "Nd4"), "none of its knights can reach d4"));
}

TEST_CASE("Malformed, illegal and ambiguous moves are told apart", "[notation]") {
  const Position start = positionOf(kStartFen);
  CHECK(failsWith(readMove(start, "banana"), cause::kMalformedMove));
  CHECK(failsWith(readMove(start, "O-O-O-O"), cause::kMalformedMove));
  CHECK(contains(sanOf(kStartFen, "O-O q"), "\"O-O q\" is not a move"));
  CHECK(failsWith(readMove(start, "e2 e4 e5"), cause::kUnknownPiece));
  CHECK(failsWith(readMove(start, "Nd4"), cause::kNoPieceReaches));
  CHECK(failsWith(readMove(start, "Be2e4"), cause::kNoPieceReaches));
  CHECK(failsWith(readMove(start, "Bc4"), cause::kBlocked));
  CHECK(contains(sanOf(kStartFen, "e2e9"), "\"e9\" is not a square"));
  CHECK(contains(sanOf(kStartFen, "i2 e4"), "\"i2\" is not a square"));
  CHECK(contains(sanOf(kStartFen, "Na10"), "\"a10\" is not a square"));
  CHECK(sanOf("4k3/4n3/8/8/4R3/8/7R/K7 w - -", "Re2") ==
        "More than one move fits. Write Rhe2 or Ree2.");
}

}  // namespace
}  // namespace malpan
