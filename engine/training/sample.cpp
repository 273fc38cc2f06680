#include "training/sample.hpp"

#include <cstring>

namespace malpan {

static_assert(sizeof(Sample) == 26);

Sample::Sample(const Position& position, Centipawns score)
    : score_(static_cast<std::int16_t>(score)) {
  const Side us = position.sideToMove();
  const int turned = us == Side::White ? 0 : 56;
  std::uint64_t occupied = 0;
  std::size_t count = 0;
  for (const Square square : kAllSquares) {
    const std::optional<Piece> man = position.board().pieceAt(Square(square.index() ^ turned));
    if (!man) continue;
    const int code = static_cast<int>(man->kind()) + (man->side() == us ? 0 : 8);
    men_[count / 2] |= static_cast<std::uint8_t>(code << (count % 2 * 4));
    occupied |= Bitboard(square).bits();
    ++count;
  }
  std::memcpy(occupied_.data(), &occupied, sizeof occupied);
}

Board Sample::board() const {
  std::uint64_t occupied = 0;
  std::memcpy(&occupied, occupied_.data(), sizeof occupied);
  Board board;
  std::size_t count = 0;
  for (const Square square : Bitboard(occupied)) {
    const int code = men_[count / 2] >> (count % 2 * 4);
    board.put(square,
              {(code & 8) == 0 ? Side::White : Side::Black, static_cast<PieceKind>(code & 7)});
    ++count;
  }
  return board;
}

}  // namespace malpan
