#include "rules/dead_position.hpp"

#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Locked pawns that neither king can pass are dead", "[dead]") {
  CHECK(isDead(positionOf("8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - - 0 50")));
}

}  // namespace
}  // namespace malpan
