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
  // Enough for the other fields too. It is written in place, since in wasm appending is a call.
  std::string text(96, '/');
  char* end = text.data();
  for (int rank = axis::kLength - 1; rank >= 0; --rank) {
    int file = 0;
    const auto skipTo = [&](int next) {
      if (next > file) *end++ = static_cast<char>('0' + next - file);
      file = next + 1;
    };
    for (const Square square : board.occupied() & Rank(rank)) {
      const Piece piece = board.placedAt(square).piece;
      skipTo(square.file().index());
      *end++ = inCaseOf(piece.side(), letterOf(piece.kind()));
    }
    skipTo(axis::kLength);
    if (rank > 0) ++end;
  }
  text.resize(static_cast<std::size_t>(end - text.data()));
  return text;
}

/// X-FEN names the wing, unless that would mean another rook further out.
CastlingClaim claimOf(const Board& board, Side side, Castling castling) {
  const Bitboard furtherOut = wingSquares(castling.rook, castling.wing());
  if ((board.of(side, PieceKind::Rook) & furtherOut).any()) return {side, castling.rook.file()};
  return {side, castling.wing()};
}

std::string writeCastling(std::span<const CastlingClaim> claims) {
  std::string text;
  for (const CastlingClaim& claim : claims) {
    char letter = claim.rook == decltype(claim.rook)(Wing::Kingside) ? 'k' : 'q';
    if (const File* file = std::get_if<File>(&claim.rook)) letter = file->letter();
    text += inCaseOf(claim.side, letter);
  }
  return text.empty() ? "-" : text;
}

}  // namespace

std::string writeFen(const Setup& setup) {
  std::string fen = writeBoard(setup.board);
  for (const std::string& field :
       {std::string(setup.turn == Side::White ? "w" : "b"), writeCastling(setup.castling),
        setup.enPassant ? setup.enPassant->name() : "-",
        std::to_string(std::min(setup.halfmoveClock, kMaxFenCounter)),
        std::to_string(std::min(setup.moveNumber, kMaxFenCounter))}) {
    fen.append(1, ' ').append(field);
  }
  return fen;
}

std::string writeFen(const Position& position) {
  Setup setup{.board = position.board(),
              .turn = position.sideToMove(),
              .enPassant = position.enPassantSquare(),
              .halfmoveClock = position.halfmoveClock(),
              .moveNumber = position.moveNumber()};
  for (const Side side : kSides) {
    for (const Wing wing : kWings) {
      if (const std::optional<Castling> right = position.castlingRight(side, wing)) {
        setup.castling.push_back(claimOf(setup.board, side, *right));
      }
    }
  }
  return writeFen(setup);
}

}  // namespace malpan
