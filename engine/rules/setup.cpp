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

}  // namespace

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
