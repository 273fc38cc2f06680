#include "board/attacks.hpp"

#include "board/multipliers.hpp"
#include "board/rays.hpp"

namespace malpan::detail {
namespace {

constexpr std::array<Step, 8> kKnightSteps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Fills one slider's part of the table, which starts at `slots`, and returns its end.
Bitboard* fillSlider(BySquare<SliderIndex>& indexes, std::span<const Step> steps,
                     std::span<const std::uint64_t> multipliers, Bitboard* slots) {
  for (const Square square : kAllSquares) {
    const Bitboard blockers = blockerSquares(square, steps);
    SliderIndex& index = indexes[square];
    index = {.blockers = blockers,
             .multiplier = multipliers[static_cast<std::size_t>(square.index())],
             .attacks = slots,
             .shift = static_cast<std::uint32_t>(kSquareCount - blockers.count())};
    forEachSubset(blockers, [&](Bitboard occupied) {
      slots[index.slot(occupied)] = walkRays(square, steps, occupied);
    });
    slots += std::size_t{1} << blockers.count();
  }
  return slots;
}

}  // namespace

AttackTables::AttackTables() {
  for (const Square from : kAllSquares) {
    // On a full board every ray is one step long.
    knight[from] = walkRays(from, kKnightSteps, kAllSquares);
    king[from] =
        walkRays(from, kStraightSteps, kAllSquares) | walkRays(from, kDiagonalSteps, kAllSquares);
    straightRays[from] = walkRays(from, kStraightSteps, {});
    diagonalRays[from] = walkRays(from, kDiagonalSteps, {});
    for (const Square to : kAllSquares) {
      for (const Square inner : from.squaresBetween(to)) between[from][to] |= inner;
    }
  }
  Bitboard* rest = fillSlider(straight, kStraightSteps, kStraightMultipliers, sliderAttacks.data());
  fillSlider(diagonal, kDiagonalSteps, kDiagonalMultipliers, rest);
}

// First of all, so that a program that uses the library can play before `main`.
[[gnu::init_priority(101)]] const AttackTables kTables;

}  // namespace malpan::detail
