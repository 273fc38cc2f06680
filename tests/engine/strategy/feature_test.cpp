#include "strategy/feature.hpp"

#include "base/text.hpp"
#include "support.hpp"

namespace malpan {
namespace {

struct Example {
  Feature feature;
  std::string_view fen;
  /// Where White has it.
  std::string_view squares;
};

constexpr std::array<Example, kFeatureNames.size()> kExamples{{
    {Feature::ExposedKing, "r2q2k1/8/8/8/8/8/5P1P/6K1 w - -", "g2"},
    {Feature::LostCastling, "r2qk3/8/8/8/8/8/8/5K1R w - -", "f1"},
    {Feature::UncastledKing, "r2qk3/8/8/8/8/8/8/4K2R w K -", "e1"},
    {Feature::KingAttack, "6k1/5ppp/8/6NQ/8/8/8/4K3 w - -", "g5 h5"},
    {Feature::MateThreat, "6k1/5ppp/8/8/8/8/8/R3K3 b - -", "a8"},
    {Feature::DevelopmentLead, "1n2k3/8/8/8/8/2N5/8/4K3 w - -", "b8"},
    {Feature::UndevelopedPiece, "4k3/8/8/8/8/2N5/8/4KB2 w - -", "f1"},
    {Feature::AttackedPiece, "4k3/8/8/8/3p4/2N5/1P6/4K3 w - -", "c3"},
    {Feature::PinnedPiece, "4k3/8/8/b7/8/2N5/8/4K3 w - -", "c3"},
    {Feature::PassedPawn, "4k3/6p1/8/P6P/8/8/8/4K3 w - -", "a5"},
    {Feature::AdvancedPawn, "4k3/8/P7/7P/8/8/8/4K3 w - -", "a6"},
    {Feature::DoubledPawns, "4k3/8/8/8/8/2P5/2PP4/4K3 w - -", "c3"},
    {Feature::IsolatedPawn, "4k3/4p3/8/8/3P4/8/PP6/4K3 w - -", "d4"},
    {Feature::BackwardPawn, "4k3/8/8/4p3/4P3/3P4/8/4K3 w - -", "d3"},
    {Feature::WeakPawn, "3rk3/8/8/8/3P4/8/8/4K3 w - -", "d4"},
    {Feature::PawnCentre, "rq2k3/8/8/8/3PP3/8/8/RQ2K3 w - -", "d4 e4"},
    {Feature::Space, "rq2k3/8/8/4P3/3P4/8/8/RQ2K3 w - -", "e5"},
    {Feature::PawnBreak, "4k3/8/8/3p4/2PP4/8/8/4K3 w - -", "c4"},
    {Feature::CentralisedKnight, "4k3/5p2/8/4N3/3P4/8/8/4K3 w - -", "e5"},
    {Feature::Outpost, "4k3/7p/8/3N2N1/4P2P/8/8/4K3 w - -", "d5"},
    {Feature::OpenFile, "4k3/pp3ppp/8/8/8/8/PP3PPP/R2RK3 w - -", "d1"},
    {Feature::SeventhRank, "6k1/R7/8/8/8/8/8/4K3 w - -", "a7"},
    {Feature::BishopPair, "2b1k1n1/8/8/8/8/8/8/2B1KB2 w - -", "c1 f1"},
    {Feature::ShutInPiece, "4k3/8/8/8/8/8/1P1P2PP/2B3KR w - -", "c1 h1"},
    {Feature::PassivePiece, "4k3/8/8/8/8/8/8/RN2K3 w - -", "b1"},
    {Feature::KnightOnRim, "4k3/8/8/8/N7/2N5/8/4K3 w - -", "a4"},
    {Feature::Activity, "n3k3/8/8/8/3B4/8/8/4K3 w - -", "d4"},
    {Feature::ActiveKing, "7k/p7/8/8/4K3/8/P7/8 w - -", "e4"},
    {Feature::Opposition, "8/8/4k3/8/4K3/8/4P3/8 b - -", "e4 e6"},
    {Feature::PawnEnding, "4k3/8/8/8/8/8/4P3/4K3 w - -", "e1 e8"},
    {Feature::QueenTrade, "r3k3/8/8/8/8/8/8/R3K3 w - -", "e1 e8"},
    {Feature::DrawishEnding, "4k3/8/8/8/8/b6p/8/7K w - -", "h1 e8"},
}};

std::string squaresOf(Feature feature, std::string_view fen, Side side) {
  std::vector<std::string> names;
  for (const Square square : observe(feature, positionOf(fen), side).squares)
    names.push_back(square.name());
  return join(names, " ");
}

TEST_CASE("Each feature is found on its squares", "[strategy]") {
  for (const auto& [feature, fen, squares] : kExamples) {
    CAPTURE(nameOf(feature));
    CHECK(squaresOf(feature, fen, Side::White) == squares);
  }
}

TEST_CASE("At the start, the two sides have the same features", "[strategy]") {
  const Position start = positionOf(kStartFen);
  for (const Example& example : kExamples) {
    CAPTURE(nameOf(example.feature));
    CHECK(observe(example.feature, start, Side::White).worth ==
          observe(example.feature, start, Side::Black).worth);
  }
}

TEST_CASE("A king needs no shelter once nothing can attack it", "[strategy]") {
  CHECK(squaresOf(Feature::ExposedKing, "r5k1/8/8/8/8/8/5P1P/6K1 w - -", Side::White).empty());
  CHECK(squaresOf(Feature::LostCastling, "r3k3/8/8/8/8/8/8/5K1R w - -", Side::White).empty());
}

}  // namespace
}  // namespace malpan
