#include "coach/reviewing.hpp"

namespace malpan {
namespace {

TEST_CASE("A sound sacrifice is praised, and so is a punished error", "[coach][slow]") {
  CHECK(reviewOfMove(kStartFen, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5").praise == Praise::Sacrifice);
  CHECK(
      reviewOfLast(2, gameOf(RuleSet::Standard, kStartFen, "e4 e5 Ba6 Nxa6").record())[1].praise ==
      Praise::PunishedError);
}

TEST_CASE("The only good move is praised, unless it needs no finding", "[coach][slow]") {
  CHECK(reviewOfMove("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - -", "Nc7+").praise == Praise::OnlyMove);
  CHECK_FALSE(reviewOfMove(kStartFen, "e4 d5 exd5 Qxd5 Nc3 Qxd2+ Bxd2").praise);
}

TEST_CASE("A move that few players of a rating find is praised as that", "[coach][slow]") {
  const Record record = gameOf(RuleSet::Standard, "4B3/8/8/8/1r4pK/5kP1/8/8 b - -", "Rb6").record();
  const auto praiseAt = [&](std::optional<int> rating) {
    return reviewOfLast(1, record,
                        {.humanModel = &*builtInHumanModel(), .ratings = {{rating, rating}}})[0]
        .praise;
  };
  CHECK(praiseAt(std::nullopt) == Praise::OnlyMove);
  CHECK(praiseAt(1500) == Praise::RareFind);
}

TEST_CASE("A named opening is book, but not its blunders", "[coach][slow]") {
  const ReviewedMove gambit = reviewOfMove(kStartFen, "e4 e5 f4");
  CHECK((gambit.book && !gambit.judgement && gambit.isGoodEnough()));
  CHECK_FALSE(reviewOfMove(kStartFen, "e4 e5 Nf3 Nc6 a4").book);
  const ReviewedMove fool = reviewOfMove(kStartFen, "f3 e5 g4");
  CHECK((!fool.book && fool.judgement == Judgement::Blunder));
  CHECK_FALSE(reviewOfMove(kStartFen, "e4", RuleSet::KingCapture).book);
}

}  // namespace
}  // namespace malpan
