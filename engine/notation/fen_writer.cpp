#include <algorithm>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

char inCaseOf(Side side, char letter) {
  return side == Side::White ? toUpper(letter) : toLower(letter);
}

std::string writeBoard(const Board& board) {
  std::string text;
  for (int rank = axis::kLength - 1; rank >= 0; --rank) {
    for (const Square square : Bitboard(Rank(rank))) {
      if (const std::optional<Piece> piece = board.pieceAt(square)) {
        text += inCaseOf(piece->side(), letterOf(piece->kind()));
      } else if (!text.empty() && isDigit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (rank > 0) text += '/';
  }
  return text;
}

/// X-FEN names the wing, unless that would mean another rook further out.
char castlingLetter(const Board& board, Side side, Castling castling) {
  const Bitboard furtherOut = wingSquares(castling.rook, castling.wing());
  if ((board.of(side, PieceKind::Rook) & furtherOut).any()) return castling.rook.file().letter();
  return castling.wing() == Wing::Kingside ? 'k' : 'q';
}

std::string writeCastling(const Position& position) {
  std::string text;
  for (const Side side : kSides) {
    for (const Wing wing : kWings) {
      if (const std::optional<Castling> right = position.castlingRight(side, wing)) {
        text += inCaseOf(side, castlingLetter(position.board(), side, *right));
      }
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

std::string writeFen(const Position& position) {
  const std::optional<Square> enPassant = position.enPassantSquare();
  const int moveNumber = std::min(position.moveNumber(), kMaxFenCounter);
  const std::vector<std::string> fields{writeBoard(position.board()),
                                        position.sideToMove() == Side::White ? "w" : "b",
                                        writeCastling(position),
                                        enPassant ? enPassant->name() : "-",
                                        std::to_string(position.halfmoveClock()),
                                        std::to_string(moveNumber)};
  return join(fields, " ");
}

}  // namespace malpan
