#include "tactics/material.hpp"

#include "base/text.hpp"
#include "notation/typed_move.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("A proof ends where the material is won and stays won", "[tactics]") {
  const auto pliesOf = [](std::string_view fen, std::string_view line) {
    const Position start = positionOf(fen);
    const auto gain = findGain(start.board(), start, *readMoves(start, splitWords(line)));
    return gain ? gain->plies : 0;
  };
  CHECK(pliesOf("r3k3/8/8/3N4/8/8/8/4K3 w - -", "Nc7+ Kd7 Nxa8 Kd6 Kd2 Kd5") == 3);
  CHECK(pliesOf("4k3/8/2p5/3r4/8/2N5/8/4K3 w - -", "Nxd5 cxd5 Kd2 Kd7") == 2);
  CHECK(pliesOf("4k3/8/2p5/3n4/8/2N5/8/4K3 w - -", "Nxd5 cxd5 Kd2 Kd7") == 0);
  // Taking back would lose the queen, so the proof runs on to show that Black does not.
  CHECK(pliesOf("3qk3/8/3n4/8/8/B7/8/3RK3 w - -", "Bxd6 Qb6 Ke2 Kf7 Kf3 Kg7") == 2);
  // The knight is poisoned: a fork wins the rook back.
  CHECK(pliesOf("1q2k3/8/8/n7/8/R7/8/2K5 w - -", "Rxa5 Qc7+ Kb2 Qxa5 Kb3 Kd7") == 0);
  // Only a promotion stops the queen from taking back, so the first move alone proves nothing.
  CHECK(pliesOf("q4rk1/pRPQ1p2/b3p2p/3pP1p1/8/2P1P1P1/5PP1/6K1 w - -", "Rxa7") == 0);
}

}  // namespace
}  // namespace malpan
