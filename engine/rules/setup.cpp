#include "rules/setup.hpp"

#include <cstddef>

namespace malpan {
namespace {

Setup withFullCastling(const Board& board) {
  Setup setup{.board = board};
  for (const Side side : kSides) {
    for (const Wing wing : kWings) setup.castling.push_back({.side = side, .rook = wing});
  }
  return setup;
}

/// A rank being filled. A pawn marks a file that is still free.
class RankBuilder {
 public:
  void placeOnFile(int file, PieceKind kind) { kinds_[static_cast<std::size_t>(file)] = kind; }

  void placeOnFreeFile(int freeFilesToSkip, PieceKind kind) {
    for (PieceKind& slot : kinds_) {
      if (slot == PieceKind::Pawn && freeFilesToSkip-- == 0) slot = kind;
    }
  }

  const BackRank& kinds() const { return kinds_; }

 private:
  BackRank kinds_{};
};

Wing wingOf(const Board& board, const CastlingClaim& claim) {
  if (const Wing* wing = std::get_if<Wing>(&claim.rook)) return *wing;
  const Bitboard kings = board.of(claim.side, PieceKind::King);
  const File king = kings.any() ? kings.first().file() : kFileE;
  return std::get_if<File>(&claim.rook)->index() > king.index() ? Wing::Kingside : Wing::Queenside;
}

const CastlingClaim* findClaim(const Setup& setup, Side side, Wing wing) {
  for (const CastlingClaim& claim : setup.castling) {
    if (claim.side == side && wingOf(setup.board, claim) == wing) return &claim;
  }
  return nullptr;
}

}  // namespace

void Setup::place(Square square, std::optional<Piece> piece) {
  board.clear(square);
  if (piece) board.put(square, *piece);
  enPassant.reset();
}

bool Setup::claims(Side side, Wing wing) const { return findClaim(*this, side, wing) != nullptr; }

void Setup::claim(Side side, Wing wing, bool claimed) {
  if (claims(side, wing) == claimed) return;
  // Listed afresh, to keep the order that a FEN has.
  std::vector<CastlingClaim> listed;
  for (const Side owner : kSides) {
    for (const Wing way : kWings) {
      if (owner == side && way == wing) {
        if (claimed) listed.push_back({.side = side, .rook = wing});
      } else if (const CastlingClaim* kept = findClaim(*this, owner, way)) {
        listed.push_back(*kept);
      }
    }
  }
  castling = listed;
}

Setup startingSetup(RuleSet rules) {
  if (rules == RuleSet::KingCapture) return {.board = Board::starting()};
  return withFullCastling(Board::starting());
}

Setup chess960Setup(int number) {
  assert(number >= 0 && number < kChess960Starts);
  RankBuilder rank;
  rank.placeOnFile(number % 4 * 2 + 1, PieceKind::Bishop);
  rank.placeOnFile(number / 4 % 4 * 2, PieceKind::Bishop);
  rank.placeOnFreeFile(number / 16 % 6, PieceKind::Queen);

  // What is left counts through the ten ways to put two knights on five files.
  int pair = number / 96;
  int firstKnight = 0;
  for (int partners = 4; pair >= partners; --partners) {
    pair -= partners;
    ++firstKnight;
  }
  rank.placeOnFreeFile(firstKnight, PieceKind::Knight);
  rank.placeOnFreeFile(firstKnight + pair, PieceKind::Knight);

  for (const PieceKind kind : {PieceKind::Rook, PieceKind::King, PieceKind::Rook}) {
    rank.placeOnFreeFile(0, kind);
  }
  return withFullCastling(Board::starting(rank.kinds()));
}

}  // namespace malpan
