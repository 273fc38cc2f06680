#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/request.hpp"

namespace malpan {

/// The distance to mate of a bare king against a queen, a rook, two bishops, or bishop and knight.
/// It holds one of these endings at a time, worked out backwards from the mates.
class Tablebase {
 public:
  /// Whether the position's ending is one of those.
  static bool covers(const Position& position);

  /// Works out the mates that are one move longer, in the position's ending. Returns whether there
  /// may be more. What it has found so far is exact, so it can be left unfinished.
  bool extendFor(const Position& position);

  /// Whether the position's ending is the one in hand.
  bool holds(const Position& position) const;

  /// Best play by both sides from `move` on, if that is known to end in mate within fifty moves.
  std::optional<PvLine> lineOf(const Position& position, Move move) const;

  /// The plies in the longest line that is sure not to bring one of a game's positions a third
  /// time.
  std::size_t longestWithoutRepetition(Position position, std::span<const Move> moves) const;

 private:
  /// For one placement of the men, squares of the bare king.
  struct Squares {
    /// Those that it may step to, which include that of a piece left hanging.
    Bitboard flights;
    /// Where it may stand, is not stalemated, and is not yet known to be lost.
    Bitboard undecided;
  };

  void begin(std::vector<PieceKind> men);
  void retract(std::size_t index, Bitboard lost, std::vector<Bitboard>& won) const;
  std::optional<int> pliesToMate(const Position& position) const;

  /// The king first.
  std::vector<PieceKind> men_;
  std::vector<Squares> squares_;
  /// By placement: where the bare king is lost with the men to move.
  std::vector<Bitboard> won_;
  /// By placement and square, with the bare king to move: 1 if it is mated, 2 for a mate in one,
  /// and 0 if none is known.
  std::vector<std::uint8_t> distances_;
  std::uint8_t longest_ = 0;
  bool finished_ = false;
};

}  // namespace malpan
