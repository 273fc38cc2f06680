#include "rules/validation.hpp"

#include <algorithm>

#include "rules/causes.hpp"
#include "rules/last_move.hpp"

namespace malpan {
namespace {

constexpr int kPiecesPerSide = 16;
constexpr int kPawnsPerSide = 8;

using Faults = std::vector<Error>;

void checkKings(const Setup& setup, RuleSet rules, Faults& faults) {
  const Board& board = setup.board;
  for (const Side side : kSides) {
    const int kings = board.of(side, PieceKind::King).count();
    const bool justCaptured = rules == RuleSet::KingCapture && side == setup.turn && kings == 0 &&
                              board.of(PieceKind::King).any();
    if (kings != 1 && !justCaptured) {
      faults.push_back({cause::kKingCount, {.side = side, .number = kings}});
    }
  }
  for (const Square white : board.of(Side::White, PieceKind::King)) {
    const Bitboard black = kingAttacks(white) & board.of(Side::Black, PieceKind::King);
    if (black.any()) {
      faults.push_back({cause::kAdjacentKings,
                        {.mover = board.placedAt(white), .other = board.placedAt(black.first())}});
      return;
    }
  }
}

void checkMaterial(const Board& board, Side side, Faults& faults) {
  const auto beyond = [&](PieceKind kind, int usual) {
    return std::max(0, board.of(side, kind).count() - usual);
  };
  const int pieces = board.of(side).count();
  const int pawns = board.of(side, PieceKind::Pawn).count();
  const int promoted = beyond(PieceKind::Queen, 1) + beyond(PieceKind::Rook, 2) +
                       beyond(PieceKind::Bishop, 2) + beyond(PieceKind::Knight, 2);

  if (pieces > kPiecesPerSide)
    faults.push_back({cause::kTooManyPieces, {.side = side, .number = pieces}});
  if (pawns > kPawnsPerSide) {
    faults.push_back({cause::kTooManyPawns, {.side = side, .number = pawns}});
  } else if (pieces <= kPiecesPerSide && promoted > kPawnsPerSide - pawns) {
    faults.push_back({cause::kTooManyPromoted, {.side = side}});
  }
}

void checkPawnRanks(const Board& board, Side side, RuleSet rules, Faults& faults) {
  const auto forbid = [&](Rank rank, Cause cause) {
    for (const Square square : board.of(side, PieceKind::Pawn) & rank) {
      faults.push_back({cause, {.mover = board.placedAt(square), .side = side}});
    }
  };
  forbid(firstRank(side), cause::kPawnOnFirstRank);
  if (rules != RuleSet::KingCapture) forbid(lastRank(side), cause::kPawnOnLastRank);
}

void checkWaitingKing(const Setup& setup, Faults& faults) {
  const Side waiting = opponentOf(setup.turn);
  const Bitboard attackers = setup.board.kingAttackers(waiting) - setup.board.of(PieceKind::King);
  if (attackers.none()) return;
  faults.push_back({cause::kOpponentInCheck,
                    {.other = setup.board.placedAt(attackers.first()), .side = waiting}});
}

Faults findFaults(const Setup& setup, RuleSet rules) {
  Faults faults;
  checkKings(setup, rules, faults);
  for (const Side side : kSides) {
    checkMaterial(setup.board, side, faults);
    checkPawnRanks(setup.board, side, rules, faults);
  }
  if (rules != RuleSet::KingCapture) checkWaitingKing(setup, faults);
  return faults;
}

std::optional<Castling> findCastling(const Board& board, CastlingClaim claim, RuleSet rules) {
  const Square king = board.of(claim.side, PieceKind::King).first();
  if (king.rank() != firstRank(claim.side)) return std::nullopt;

  Bitboard rooks = board.of(claim.side, PieceKind::Rook) & king.rank();
  if (rules == RuleSet::Standard) {
    if (king.file() != kFileE) return std::nullopt;
    rooks &= kFileA | kFileH;
  }
  if (const File* file = std::get_if<File>(&claim.rook)) rooks &= *file;
  if (const Wing* wing = std::get_if<Wing>(&claim.rook)) rooks &= wingSquares(king, *wing);
  if (rooks.none()) return std::nullopt;

  // A wing stands for its outermost rook.
  const bool kingside = rooks.last().index() > king.index();
  return Castling{.king = king, .rook = kingside ? rooks.last() : rooks.first()};
}

std::string castlingName(const CastlingClaim& claim) {
  if (const File* file = std::get_if<File>(&claim.rook)) {
    return Square(*file, firstRank(claim.side)).name();
  }
  return *std::get_if<Wing>(&claim.rook) == Wing::Kingside ? "O-O" : "O-O-O";
}

Bitboard findCastlingRooks(const Setup& setup, RuleSet rules, Faults& warnings) {
  Bitboard rooks;
  if (rules == RuleSet::KingCapture) {
    if (!setup.castling.empty()) warnings.push_back({cause::kCastlingIgnored});
    return rooks;
  }
  for (const CastlingClaim& claim : setup.castling) {
    const std::optional<Castling> right = findCastling(setup.board, claim, rules);
    if (right && ((rooks - right->rook) & wingSquares(right->king, right->wing())).none()) {
      rooks |= right->rook;
    } else {
      warnings.push_back(
          {cause::kCastlingDropped, {.side = claim.side, .text = castlingName(claim)}});
    }
  }
  return rooks;
}

/// Whether the last move can have been a pawn's double step over `skipped`.
bool followsDoubleStep(const Setup& setup, Square skipped) {
  const Side mover = opponentOf(setup.turn);
  if (skipped.rank() != Rank::of(mover, 3)) return false;
  const Square home = skipped.shifted(-forwardOffset(mover));
  const Square landed = skipped.shifted(forwardOffset(mover));
  if (setup.board.pieceAt(landed) != Piece(mover, PieceKind::Pawn)) return false;
  if ((setup.board.occupied() & (home | skipped)).any()) return false;

  Board before = setup.board;
  before.move(landed, home);
  return before.kingAttackers(setup.turn).none();
}

}  // namespace

Result<ValidSetup> validate(const Setup& setup, RuleSet rules) {
  const Faults faults = findFaults(setup, rules);
  if (!faults.empty()) return Error{cause::kInvalidPosition, {}, faults};

  Faults warnings;
  Position position(setup, rules, findCastlingRooks(setup, rules, warnings));
  if (setup.enPassant) {
    if (rules == RuleSet::KingCapture) {
      warnings.push_back({cause::kEnPassantIgnored, {.target = setup.enPassant}});
    } else if (followsDoubleStep(setup, *setup.enPassant)) {
      position.offerEnPassant(*setup.enPassant);
    } else {
      warnings.push_back({cause::kEnPassantDropped, {.target = setup.enPassant}});
    }
  }
  return ValidSetup{.position = position, .warnings = warnings};
}

Result<ValidSetup> validateNew(const Setup& setup, RuleSet rules) {
  Result<ValidSetup> valid = validate(setup, rules);
  const std::optional<Error> fault = valid ? findImpossibleCheck(valid->position) : std::nullopt;
  if (fault) return Error{cause::kInvalidPosition, {}, {*fault}};
  return valid;
}

Result<Position> validateLesson(const Setup& setup) {
  Faults faults = findFaults(setup, RuleSet::Standard);
  std::erase_if(faults, [](const Error& fault) {
    return fault.cause == cause::kKingCount && fault.facts.number == 0;
  });
  if (!faults.empty()) return Error{cause::kInvalidPosition, {}, faults};
  return Position(setup, RuleSet::Standard, {});
}

Position startingPosition(RuleSet rules) { return validate(startingSetup(rules), rules)->position; }

}  // namespace malpan
