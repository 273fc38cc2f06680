#include "notation/text_board.hpp"

#include "base/text.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

char symbolOf(std::optional<Piece> piece) {
  if (!piece) return '.';
  const char letter = letterOf(piece->kind());
  return piece->side() == Side::Black ? letter : toLower(letter);
}

}  // namespace

std::string writeTextBoard(const Board& board) {
  std::string text;
  for (int index = axis::kLength - 1; index >= 0; --index) {
    const Rank rank(index);
    for (const Square square : Bitboard(rank)) text += symbolOf(board.pieceAt(square));
    text += {' ', ' ', rank.digit(), '\n'};
  }
  return text + "\nabcdefgh";
}

}  // namespace malpan
