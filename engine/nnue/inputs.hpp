#pragma once

#include <algorithm>
#include <cstdint>

#include "base/int_array.hpp"
#include "board/board.hpp"

// What the network is told of a board: where the pieces stand, and what a small network could not
// work out from that. A file's weights mean nothing if these change. See docs/dev/network.md.
namespace malpan {

/// Sixty-four inputs for each side. The first six are the kinds of piece.
enum class Plane : std::uint8_t {
  Passed = 6,
  Connected,
  Isolated,
  FreePassed,
  // The narrow ones, in which a bit is a fact or a count, and no square.
  Material,
  Mobility,
  Threats,
  KingAttack,
  KingsAndPassers,
  Activity,
};

inline constexpr int kInputsInPlane = 2 * kSquareCount;
inline constexpr int kPlanes = static_cast<int>(Plane::Activity) + 1;
inline constexpr int kInputs = kPlanes * kInputsInPlane;
inline constexpr int kWideInputs = static_cast<int>(Plane::Material) * kInputsInPlane;

/// No board has more on at once.
inline constexpr int kMostActiveInputs = 400;

/// A bit for each input, in a word for each plane and side, White's first.
struct Inputs {
  static constexpr int kWords = 2 * kPlanes;
  static constexpr int kWideWords = kWideInputs / kSquareCount;

  IntArray<std::uint64_t, kWords> words;
};

/// Both kings must be there.
void findInputs(const Board& board, Inputs& inputs);

/// The inputs as one side sees them: as if it were White, and with its king on the left half.
class Perspective {
 public:
  Perspective() = default;
  Perspective(const Board& board, Side side)
      : flip_((side == Side::White ? 0 : kSquareCount + 56) |
              (board.of(side, PieceKind::King).first().file().index() < 4 ? 0 : 7)) {}

  /// An input is its bit's number in `Inputs`, exclusive-or one of these.
  int wideFlip() const { return flip_; }
  int narrowFlip() const { return flip_ & kSquareCount; }

  bool operator==(const Perspective&) const = default;

 private:
  int flip_ = 0;
};

inline BySide<Perspective> perspectivesOf(const Board& board) {
  return {{Perspective(board, Side::White), Perspective(board, Side::Black)}};
}

}  // namespace malpan
