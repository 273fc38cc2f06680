#include "tactics/tactic.hpp"

#include "base/text.hpp"
#include "notation/typed_move.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// `line` follows the move that went wrong.
std::string motifsOf(std::string_view fen, std::string_view error, std::string_view line) {
  const Position before = positionOf(fen);
  const Position start = before.after(moveOf(before, error));
  const auto moves = readMoves(start, splitWords(line));
  REQUIRE(refusalOf(moves) == "accepted");
  std::vector<std::string> names;
  for (const Tactic& tactic : findTactics(before.board(), start, *moves))
    names.emplace_back(nameOf(tactic.motif));
  return join(names, " ");
}

TEST_CASE("A piece with nowhere safe to go is trapped", "[tactics]") {
  CHECK(motifsOf("2kr4/ppp5/8/8/8/4B3/8/4K3 w - -", "Bxa7", "b6 Ke2 Kb7 Bxb6 Kxb6") ==
        "trapped-piece");
  CHECK(motifsOf("4k3/8/8/2p5/8/1B6/8/4K3 w - -", "Ke2", "c4 Ke3 cxb3").empty());
}

TEST_CASE("A defender is drawn away, lured, or taken", "[tactics]") {
  CHECK(motifsOf("3qk3/5p2/8/8/2B5/8/8/3QK3 b - -", "f6", "Bf7+ Kxf7 Qxd8") == "deflection");
  CHECK(motifsOf("8/P7/8/8/8/1R4k1/r7/7K b - -", "Kf2", "Rb2+ Rxb2 a8=Q") ==
        "deflection promotion");
  CHECK(motifsOf("6k1/p7/3q4/6N1/8/8/8/1K5R b - -", "a6", "Rh8+ Kxh8 Nf7+ Kg7 Nxd6") ==
        "fork attraction");
  CHECK(motifsOf("6k1/p4pp1/5n2/3b2B1/8/8/8/3R2K1 b - -", "a6", "Bxf6 gxf6 Rxd5") ==
        "removing-the-defender");
}

TEST_CASE("A check before taking back is an in-between move", "[tactics]") {
  const std::string_view fen = "6k1/5pp1/5n2/3N4/1b6/2N5/1P6/6K1 b - -";
  CHECK(motifsOf(fen, "Bxc3", "Nxf6+ gxf6 bxc3") == "in-between-move");
  CHECK(motifsOf(fen, "Bxc3", "bxc3") == "exchange");
}

TEST_CASE("A line can have several motifs, and a mate's name comes first", "[tactics]") {
  CHECK(motifsOf("r5k1/p4Npp/8/3Q4/8/8/8/6K1 b - -", "a6", "Nh6+ Kh8 Qg8+ Rxg8 Nf7#") ==
        "smothered-mate double-check");
}

TEST_CASE("A pin counts when the piece cannot run, cannot take, or pays for taking", "[tactics]") {
  CHECK(motifsOf("4k3/p7/2n5/1B6/3P4/8/8/4K3 b - -", "a5", "d5 Kd8 dxc6") == "pin");
  CHECK(motifsOf("6k1/p5p1/7n/8/8/7Q/8/1K4R1 b - -", "a6", "Qxh6") == "pin");
  CHECK(motifsOf("r5k1/1p6/p7/8/Q7/8/8/4KB2 b - -", "b5", "Bxb5 axb5 Qxa8+") == "pin");
}

TEST_CASE("What wins only a pawn has a name of its own", "[tactics]") {
  CHECK(motifsOf("4k3/p7/8/8/8/8/8/R3K3 b - -", "Kd7", "Rxa7+") == "loose-pawn");
  CHECK(motifsOf("4k3/8/8/p7/8/8/8/3QK3 b - -", "a4", "Qe2+ Kd8").empty());
  CHECK(motifsOf("4k3/8/p7/8/8/8/8/3QK3 b - -", "a5", "Qh5+ Kd7 Qxa5") == "double-attack");
  CHECK(motifsOf("8/8/8/7k/P7/8/8/K7 b - -", "Kh4", "a5 Kg5 a6 Kf6 a7 Ke7 a8=Q") == "runaway-pawn");
}

}  // namespace
}  // namespace malpan
