#include "coach/defence.hpp"

#include <algorithm>

#include "coach/purpose.hpp"
#include "rules/move_list.hpp"
#include "strategy/feature.hpp"
#include "strategy/lone_pawn.hpp"
#include "tactics/combination.hpp"

namespace malpan {
namespace {

bool canMateAtOnce(const Position& position) {
  return std::ranges::any_of(MoveList(position), [&](Move move) {
    const Position next = position.after(move);
    return next.isInCheck() && countMoves(next) == 0;
  });
}

class Defence {
 public:
  Defence(const Ply& ply, Move reply)
      : ply_(ply),
        reply_(reply),
        before_(ply.position.after(ply.move)),
        after_(before_.after(reply)),
        us_(before_.sideToMove()),
        kind_(before_.board().kindAt(reply.from())) {}

  std::optional<Purpose> purpose() const {
    if (const std::optional<Piece> taken = before_.capturedBy(reply_)) {
      const bool takesBack = ply_.position.capturedBy(ply_.move) && reply_.to() == ply_.move.to();
      return takesBack ? Purpose{Aim::Recaptures, kind_} : Purpose{Aim::Takes, taken->kind()};
    }
    if (const std::optional<PieceKind> kind = reply_.promotion()) {
      return Purpose{Aim::Promotes, *kind};
    }
    if (reply_.isCastling()) return Purpose{Aim::Castles, kind_};
    if (before_.isInCheck() && before_.rules() != RuleSet::KingCapture) {
      return Purpose{kind_ == PieceKind::King ? Aim::StepsAside : Aim::Blocks, kind_};
    }
    if (after_.isInCheck()) return purposeOfCheck(after_, reply_);
    if (!before_.isInCheck() && canMateAtOnce(before_.afterNullMove()) && !canMateAtOnce(after_)) {
      return Purpose{Aim::StopsMate, kind_};
    }
    std::optional<Purpose> found = rescue();
    if (!found) found = inPawnEnding();
    if (!found) found = counterattack();
    return found ? found : quietStep();
  }

 private:
  /// Of the dearest piece that could have been taken.
  std::optional<Purpose> rescue() const {
    const Board& board = before_.board();
    std::optional<Purpose> dearest;
    for (const Square square : board.of(us_) - board.of(PieceKind::King)) {
      const bool moves = square == reply_.from();
      if (!isEnPrise(board, square) || isEnPrise(after_.board(), moves ? reply_.to() : square)) {
        continue;
      }
      const PieceKind kind = board.kindAt(square);
      if (!dearest || kind > dearest->kind) dearest = {moves ? Aim::Saves : Aim::Protects, kind};
    }
    return dearest;
  }

  std::optional<Purpose> counterattack() const {
    const Board& board = after_.board();
    std::optional<Purpose> dearest;
    for (const Square target : attacksFrom(board, reply_.to()) & board.of(opponentOf(us_))) {
      if (!isEnPrise(board, target) || isEnPrise(before_.board(), target)) continue;
      const PieceKind kind = board.kindAt(target);
      if (!dearest || kind > dearest->kind) dearest = {Aim::Attacks, kind};
    }
    return dearest;
  }

  std::optional<Purpose> inPawnEnding() const {
    if (kind_ != PieceKind::King) return std::nullopt;
    if (const std::optional<LonePawn> ending = LonePawn::on(after_.board())) {
      const bool isOurs = ending->strong == us_;
      const Bitboard goal = isOurs ? ending->keySquares() : ending->square();
      if (goal.contains(reply_.to()) && !goal.contains(reply_.from())) {
        return Purpose{isOurs ? Aim::TakesKeySquare : Aim::EntersSquare, kind_};
      }
    }
    if (observe(Feature::Opposition, after_, us_).squares.none()) return std::nullopt;
    return Purpose{Aim::TakesOpposition, kind_};
  }

  std::optional<Purpose> quietStep() const {
    const Board& board = after_.board();
    const Side them = opponentOf(us_);
    if (kind_ == PieceKind::Pawn &&
        observe(Feature::PassedPawn, after_, us_).squares.contains(reply_.to())) {
      return Purpose{Aim::PushesPasser, kind_};
    }
    const Bitboard passers = observe(Feature::PassedPawn, after_, them).squares;
    if (passers.shifted(forwardOffset(them)).contains(reply_.to())) {
      return Purpose{Aim::Blockades, kind_};
    }
    const Bitboard kings = board.of(us_, PieceKind::King);
    const bool isFlight =
        kingStepsFrom(kings).contains(reply_.from()) && board.attackers(reply_.from(), them).none();
    if (kind_ == PieceKind::Pawn && isFlight) return Purpose{Aim::MakesRoom, kind_};
    return std::nullopt;
  }

  const Ply& ply_;
  Move reply_;
  Position before_;
  Position after_;
  Side us_;
  PieceKind kind_;
};

}  // namespace

std::optional<Purpose> defenceOf(const Ply& ply, Move reply) {
  return Defence(ply, reply).purpose();
}

}  // namespace malpan
