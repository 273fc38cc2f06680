#include "rules/dead_position.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/blockade.hpp"
#include "rules/move_list.hpp"
#include "rules/outcome.hpp"

namespace malpan {
namespace {

constexpr std::size_t kMaxProofPositions = 20'000;
/// One line with more free choices than this ends the attempt, as it soon does in an ordinary game.
constexpr int kMaxFreePlies = 6;

/// Open addressing, since `std::unordered_set` would add a kilobyte to the page's first download.
class PositionSet {
 public:
  std::size_t size() const { return positions_.size(); }
  const Position& operator[](std::size_t place) const { return positions_[place]; }

  /// Returns whether it is new. It is then the last. There is room for `kMaxProofPositions` + 1.
  bool insert(const Position& position) {
    std::uint64_t hash = position.board().of(position.sideToMove()).bits();
    for (const PieceKind kind : kPieceKinds) {
      hash = (hash ^ (hash >> 32) ^ position.board().of(kind).bits()) * 0x9e3779b97f4a7c15;
    }
    auto slot = static_cast<std::size_t>(hash >> 32) % kSlots;
    for (; slots_[slot] != 0; slot = (slot + 1) % kSlots) {
      if (positions_[slots_[slot] - 1U].repeats(position)) return false;
    }
    positions_.push_back(position);
    slots_[slot] = static_cast<std::uint16_t>(positions_.size());
    return true;
  }

 private:
  static constexpr std::size_t kSlots = 32'768;
  static_assert(kSlots > kMaxProofPositions + 1);

  std::vector<Position> positions_;
  /// Places in `positions_`, counted from 1.
  std::array<std::uint16_t, kSlots> slots_{};
};

/// A knight, a rook or a queen that can move at all can nearly always give itself up to a pawn.
bool onlyKingsAndBishopsRoam(const Board& board) {
  const Bitboard others =
      board.of(PieceKind::Knight) | board.of(PieceKind::Rook) | board.of(PieceKind::Queen);
  Bitboard attacks;
  for (const Square from : others) {
    attacks |= pieceAttacks(board.kindAt(from), from, board.occupied());
  }
  return (attacks - board.occupied()).none();
}

/// Visits every position that can arise, but for those beyond one where `winner` plainly cannot
/// mate.
class HelpmateSearch {
 public:
  explicit HelpmateSearch(Side winner) : winner_(winner) {}

  bool provesNone(const Position& root) {
    if (!visit(root, 0, true)) return false;
    while (!pending_.empty()) {
      const auto [place, move, freePlies] = pending_.back();
      const Position& from = seen_[place];
      pending_.pop_back();
      // After any other move, the blockade is the one that has just been tried.
      const bool changed =
          isIrreversible(from, move) || from.isInCheck() || from.enPassantSquare().has_value();
      if (!visit(from.after(move), freePlies, changed)) return false;
    }
    return true;
  }

 private:
  struct Step {
    std::size_t from;
    Move move;
    int freePlies;
  };

  static bool isIrreversible(const Position& position, Move move) {
    return position.board().occupied().contains(move.to()) ||
           position.board().of(PieceKind::Pawn).contains(move.from());
  }

  /// False at a mate, or a limit.
  bool visit(const Position& position, int freePlies, bool tryBlockade) {
    if (!hasWinningMaterial(position, winner_)) return true;
    if (!seen_.insert(position)) return true;
    if (seen_.size() > kMaxProofPositions) return false;

    const MoveList moves(position);
    if (moves.size() == 0) return position.sideToMove() == winner_ || !position.isInCheck();
    const bool blocked = hasBlockedPawns(position.board());
    if (blocked && tryBlockade && blockadeStopsMate(position, winner_)) return true;

    const bool confined =
        moves.size() <= 2 || (blocked && onlyKingsAndBishopsRoam(position.board()));
    if (!confined && ++freePlies > kMaxFreePlies) return false;
    // The last is tried first, and a capture or a pawn's move is the quickest way to an open game.
    for (const bool irreversible : {false, true}) {
      for (const Move move : moves) {
        if (isIrreversible(position, move) == irreversible) {
          pending_.push_back({.from = seen_.size() - 1, .move = move, .freePlies = freePlies});
        }
      }
    }
    return true;
  }

  Side winner_;
  PositionSet seen_;
  std::vector<Step> pending_;
};

}  // namespace

bool cannotWin(const Position& position, Side side) {
  if (position.rules() == RuleSet::KingCapture) return !hasWinningMaterial(position, side);
  return HelpmateSearch(side).provesNone(position);
}

bool isDead(const Position& position) {
  return cannotWin(position, Side::White) && cannotWin(position, Side::Black);
}

}  // namespace malpan
