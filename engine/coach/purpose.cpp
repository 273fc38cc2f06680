#include "coach/purpose.hpp"

#include <algorithm>

#include "rules/move_list.hpp"
#include "rules/outcome.hpp"
#include "search/see.hpp"
#include "tactics/combination.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

class BestMove {
 public:
  explicit BestMove(const ReviewedMove& move)
      : move_(move),
        best_(move.best.moves[0]),
        before_(move.ply.position),
        after_(before_.after(best_)),
        kind_(before_.board().kindAt(best_.from())) {}

  std::optional<Purpose> capture(Move previous, bool wasCapture) const {
    const std::optional<Piece> taken = before_.capturedBy(best_);
    if (!taken) return std::nullopt;
    if (wasCapture && previous.to() == best_.to()) return Purpose{Aim::Recaptures, kind_};
    const bool retaken = move_.best.moves.size() > 1 && move_.best.moves[1].to() == best_.to();
    const bool even = retaken && kPoints[taken->kind()] == kPoints[kind_];
    return Purpose{even ? Aim::Trades : Aim::Takes, taken->kind()};
  }

  /// Of a piece worth `least` or more that is attacked, and which the move played does not see to.
  std::optional<Purpose> defence(Points least) const {
    const Board& board = before_.board();
    const Board played = before_.after(move_.ply.move).board();
    for (const Square square : board.of(move_.side()) - board.of(PieceKind::King)) {
      const PieceKind kind = board.kindAt(square);
      if (kPoints[kind] < least || !isEnPrise(board, square) ||
          !played.of(move_.side()).contains(square) || !isEnPrise(played, square)) {
        continue;
      }
      const bool moves = square == best_.from();
      if (!isEnPrise(after_.board(), moves ? best_.to() : square)) {
        return Purpose{moves ? Aim::Saves : Aim::Protects, kind};
      }
    }
    const std::optional<Reason>& reason = move_.reason;
    // A check only puts a threat off.
    if (reason && reason->find(Motif::IgnoredThreat) != nullptr && !after_.isInCheck()) {
      return Purpose{Aim::Parries, kind_};
    }
    return std::nullopt;
  }

  std::optional<Purpose> attack(Points least) const {
    if (after_.isInCheck()) return purposeOfCheck(after_, best_);
    const Board& board = after_.board();
    std::optional<Purpose> dearest;
    for (const Square target : attacksFrom(board, best_.to()) & board.of(after_.sideToMove())) {
      const PieceKind kind = board.kindAt(target);
      if (worthOf(kind) < least || !isEnPrise(board, target) || isEnPrise(before_.board(), target))
        continue;
      if (!dearest || kind > dearest->kind) dearest = Purpose{Aim::Attacks, kind};
    }
    return dearest;
  }

  std::optional<Purpose> improvement() const {
    const Side us = move_.side();
    const auto gains = [&](Feature feature) {
      return observe(feature, after_, us).squares.contains(best_.to());
    };
    std::optional<Aim> aim;
    if (kind_ == PieceKind::Pawn) {
      if (gains(Feature::PawnCentre) || gains(Feature::Space)) aim = Aim::GainsSpace;
      if (gains(Feature::PawnBreak)) aim = Aim::Breaks;
      if (gains(Feature::PassedPawn)) aim = Aim::PushesPasser;
    } else if (kind_ == PieceKind::King) {
      if (observe(Feature::ActiveKing, after_, us).worth >
          observe(Feature::ActiveKing, before_, us).worth)
        aim = Aim::Centralises;
      if (gains(Feature::Opposition)) aim = Aim::TakesOpposition;
    } else if (kind_ == PieceKind::Rook) {
      if (gains(Feature::OpenFile) && !best_.from().isOnSameFile(best_.to())) aim = Aim::TakesFile;
    } else if (kind_ != PieceKind::Queen) {
      if (best_.from().rank() == firstRank(us) && before_.moveNumber() <= 20) aim = Aim::Develops;
    }
    if (!aim && kind_ != PieceKind::Pawn && gains(Feature::KingAttack)) aim = Aim::JoinsAttack;
    return aim ? std::optional(Purpose{*aim, kind_}) : std::nullopt;
  }

  /// The reply that made the played move bad is then illegal, or loses the piece that makes it.
  std::optional<Purpose> prevention() const {
    const std::optional<Reason>& reason = move_.reason;
    if (!reason || isMissed(reason->kind) || reason->line.empty()) return std::nullopt;
    const Move reply = reason->line[0];
    const Position played = before_.after(move_.ply.move);
    if (before_.isInCheck() || reply.to() == move_.ply.move.to() || !seeAtLeast(played, reply, 0))
      return std::nullopt;
    const MoveList legal(after_);
    const bool possible = std::ranges::find(legal, reply) != legal.end();
    if (possible && seeAtLeast(after_, reply, 0)) return std::nullopt;
    return Purpose{Aim::Prevents, played.board().kindAt(reply.from())};
  }

  std::optional<Purpose> purpose(const GameHistory& history) const {
    if (const std::optional<Outcome> outcome = outcomeWithoutMoves(after_)) {
      return outcome->winner ? std::optional(Purpose{Aim::Wins, kind_}) : std::nullopt;
    }
    if (best_.isCastling()) return Purpose{Aim::Castles, kind_};
    if (const std::optional<PieceKind> kind = best_.promotion())
      return Purpose{Aim::Promotes, *kind};
    const Move previous = history.moveAgo(1);
    std::optional<Purpose> found = capture(
        previous, previous != kNoMove && history.positionAgo(1).capturedBy(previous).has_value());
    const bool losesMaterial = move_.reason && move_.reason->kind == ReasonKind::LosesMaterial;
    if (!found) found = defence(losesMaterial ? 1 : kPiecePoints);
    if (!found) found = attack(kPiecePoints);
    if (!found) found = improvement();
    if (!found) found = prevention();
    if (!found) found = defence(1);
    if (!found) found = attack(1);
    return found ? found : placement();
  }

  std::optional<Purpose> placement() const {
    if (before_.isInCheck())
      return Purpose{kind_ == PieceKind::King ? Aim::StepsAside : Aim::Blocks, kind_};
    if (kind_ == PieceKind::Pawn) return std::nullopt;
    if (best_.from() == move_.ply.move.from()) return Purpose{Aim::Relocates, kind_};
    const int gained = attacksFrom(after_.board(), best_.to()).count() -
                       attacksFrom(before_.board(), best_.from()).count();
    return gained >= 3 && kind_ != PieceKind::King ? std::optional(Purpose{Aim::Activates, kind_})
                                                   : std::nullopt;
  }

 private:
  const ReviewedMove& move_;
  Move best_;
  const Position& before_;
  Position after_;
  PieceKind kind_;
};

}  // namespace

Purpose purposeOfCheck(const Position& after, Move move) {
  const Bitboard checkers = after.board().kingAttackers(after.sideToMove());
  return {Aim::Checks,
          after.board().kindAt(checkers.contains(move.to()) ? move.to() : checkers.first())};
}

std::optional<Purpose> purposeOf(const ReviewedMove& move, const GameHistory& history) {
  return BestMove(move).purpose(history);
}

}  // namespace malpan
