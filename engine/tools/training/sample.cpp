#include "tools/training/sample.hpp"

namespace malpan {

static_assert(sizeof(Sample) == 26);

Sample::Sample(const Position& position, Centipawns score)
    : score_(static_cast<std::int16_t>(score)) {
  const Side us = position.sideToMove();
  const int turned = us == Side::White ? 0 : 56;
  std::uint64_t occupied = 0;
  std::size_t count = 0;
  for (const Square square : kAllSquares) {
    const std::optional<Piece> piece = position.board().pieceAt(Square(square.index() ^ turned));
    if (!piece) continue;
    const int code = static_cast<int>(piece->kind()) + (piece->side() == us ? 0 : 8);
    pieces_[count / 2] |= static_cast<std::uint8_t>(code << (count % 2 * 4));
    occupied |= Bitboard(square).bits();
    ++count;
  }
  occupied_ = std::bit_cast<decltype(occupied_)>(occupied);
}

Board Sample::board() const {
  const auto occupied = std::bit_cast<std::uint64_t>(occupied_);
  Board board;
  std::size_t count = 0;
  for (const Square square : Bitboard(occupied)) {
    const int code = pieces_[count / 2] >> (count % 2 * 4);
    board.put(square,
              {(code & 8) == 0 ? Side::White : Side::Black, static_cast<PieceKind>(code & 7)});
    ++count;
  }
  return board;
}

}  // namespace malpan
