#pragma once

#include <algorithm>
#include <cstdint>

#include "board/pawn_structure.hpp"
#include "rules/position.hpp"

// What the evaluation looks at. Each feature is counted into a tally, `add(term, index, count)`,
// which weighs it in play and records it when the weights are being fitted.
namespace malpan {

/// A row of weights. The comment says what its index is.
enum class Term : std::uint8_t {
  Material,  // kind
  PawnRank,  // the rank, seen from the piece's own side; likewise the next five
  KnightRank,
  BishopRank,
  RookRank,
  QueenRank,
  KingRank,
  PawnFile,  // distance from the edge; likewise the next five
  KnightFile,
  BishopFile,
  RookFile,
  QueenFile,
  KingFile,
  Mobility,         // kind
  Cramped,          // kind
  OpenFile,         // kind
  HalfOpenFile,     // kind
  Sheltered,        // kind, for each own pawn just ahead
  Supported,        // kind
  KingZoneAttacks,  // kind
  SafeChecks,       // kind
  KingAttackers,    // how many, beside a queen
  ThreatByLesser,   // kind of the victim
  Hanging,          // kind of the victim
  Phalanx,          // rank
  Passed,           // rank; likewise the next three
  PassedAndFree,
  PassedOwnKing,  // for each step between the king and the square ahead
  PassedOtherKing,
  Single,  // see below
};

enum class Single : std::uint8_t { Doubled, Isolated, BishopPair, PawnsOnBishopColour, Tempo };

inline constexpr int kTermCount = static_cast<int>(Term::Single) + 1;
inline constexpr int kTermWidth = 8;

inline constexpr int kFullPhase = 24;

/// How much of a middlegame it is: from `kFullPhase` with every piece on, down to 0.
inline int phaseOf(const Board& board) {
  const int minors = (board.of(PieceKind::Knight) | board.of(PieceKind::Bishop)).count();
  return std::min(kFullPhase, minors + 2 * board.of(PieceKind::Rook).count() +
                                  4 * board.of(PieceKind::Queen).count());
}

template <Side Us, class Tally>
class FeatureCounter {
 public:
  /// Counts whatever needs only this side's attacks.
  FeatureCounter(const Position& position, Tally& tally)
      : board_(position.board()),
        tally_(tally),
        promotes_(position.rules() != RuleSet::KingCapture),
        pawns_(board_.of(Us, PieceKind::Pawn)),
        theirPawns_(board_.of(kThem, PieceKind::Pawn)),
        theirKing_(board_.of(kThem, PieceKind::King).first()) {
    attacks_[PieceKind::Pawn] = attacked_ = pawnAttacks(Us, pawns_);
    countPawns();
    countPieces<PieceKind::Knight>();
    countPieces<PieceKind::Bishop>();
    countPieces<PieceKind::Rook>();
    countPieces<PieceKind::Queen>();
    countPieces<PieceKind::King>();
    if (board_.of(Us, PieceKind::Bishop).several()) add(Term::Single, Single::BishopPair);
    if (position.sideToMove() == Us) add(Term::Single, Single::Tempo);
  }

  Bitboard attacked() const { return attacked_; }

  /// Counts the rest, given the squares that the other side attacks.
  void countAgainst(Bitboard defended) {
    countThreats(defended);
    countKingAttack(defended);
    if (promotes_) countPassedPawns(defended);
  }

 private:
  static constexpr Side kThem = opponentOf(Us);
  static constexpr int kForward = forwardOffset(Us);

  static int rankOf(Square square) { return square.rank().distanceTo(firstRank(Us)); }
  static int edgeDistance(Square square) {
    return std::min(square.file().index(), 7 - square.file().index());
  }

  template <class Index>
  void add(Term term, Index index, int count = 1) {
    tally_.add(term, static_cast<int>(index), Us == Side::White ? count : -count);
  }

  void countPlace(PieceKind kind, Square square, int rank) {
    const auto of = [kind](Term pawns) {
      return static_cast<Term>(static_cast<int>(pawns) + static_cast<int>(kind));
    };
    add(Term::Material, kind);
    add(of(Term::PawnRank), rank);
    add(of(Term::PawnFile), edgeDistance(square));
  }

  void countPawns() {
    // Where nothing is promoted, a pawn gains nothing past the middle and is spent on the last
    // rank.
    const Bitboard live = pawns_ - lastRank(Us);
    for (const Square pawn : live) {
      const int rank = promotes_ ? rankOf(pawn) : std::min(rankOf(pawn), 3);
      countPlace(PieceKind::Pawn, pawn, rank);
      if (sideways(pawns_).contains(pawn)) add(Term::Phalanx, rank);
      if ((sideways(pawn.file()) & pawns_).none()) add(Term::Single, Single::Isolated);
    }
    add(Term::Supported, PieceKind::Pawn, (live & attacks_[PieceKind::Pawn]).count());
    add(Term::Single, Single::Doubled,
        (pawns_ & withSquaresAhead(kThem, pawns_.shifted(-kForward))).count());
  }

  template <PieceKind Kind>
  void countPieces() {
    const Bitboard open = kAllSquares - pawns_ - pawnAttacks(kThem, theirPawns_);
    const Bitboard kingZone = kingAttacks(theirKing_);
    for (const Square square : board_.of(Us, Kind)) {
      const Bitboard attacks = pieceAttacks(Kind, square, board_.occupied());
      attacks_[Kind] |= attacks;
      countPlace(Kind, square, rankOf(square));
      countSurroundings<Kind>(square);
      if constexpr (Kind != PieceKind::King) {
        const int mobility = (attacks & open).count();
        add(Term::Mobility, Kind, mobility);
        add(Term::Cramped, Kind, std::max(0, 4 - mobility));
        add(Term::KingZoneAttacks, Kind, (attacks & kingZone).count());
        kingAttackers_ += static_cast<int>((attacks & kingZone).any());
      }
    }
    attacked_ |= attacks_[Kind];
  }

  template <PieceKind Kind>
  void countSurroundings(Square square) {
    const Bitboard ahead = Bitboard(square).shifted(kForward);
    if constexpr (Kind == PieceKind::King) {
      const Bitboard front = ahead | sideways(ahead);
      add(Term::Sheltered, Kind, ((front | front.shifted(kForward)) & pawns_).count());
    }
    if constexpr (Kind == PieceKind::Knight || Kind == PieceKind::Bishop) {
      add(Term::Sheltered, Kind, (ahead & pawns_).count());
      add(Term::Supported, Kind, (square & attacks_[PieceKind::Pawn]).count());
    } else if ((square.file() & pawns_).none()) {
      add((square.file() & theirPawns_).none() ? Term::OpenFile : Term::HalfOpenFile, Kind);
    }
    if constexpr (Kind == PieceKind::Bishop) {
      const Bitboard alike =
          kDarkSquares.contains(square) ? pawns_ & kDarkSquares : pawns_ - kDarkSquares;
      add(Term::Single, Single::PawnsOnBishopColour, alike.count());
    }
  }

  void countThreats(Bitboard defended) {
    const Bitboard byPawns = attacks_[PieceKind::Pawn];
    const Bitboard byMinors = byPawns | attacks_[PieceKind::Knight] | attacks_[PieceKind::Bishop];
    ByKind<Bitboard> byLesser;
    byLesser[PieceKind::Knight] = byLesser[PieceKind::Bishop] = byPawns;
    byLesser[PieceKind::Rook] = byMinors;
    byLesser[PieceKind::Queen] = byMinors | attacks_[PieceKind::Rook];
    for (const Square victim : (board_.of(kThem) - theirKing_) & attacked_) {
      const PieceKind kind = board_.kindAt(victim);
      add(Term::ThreatByLesser, kind, static_cast<int>(byLesser[kind].contains(victim)));
      add(Term::Hanging, kind, static_cast<int>(!defended.contains(victim)));
    }
  }

  void countKingAttack(Bitboard defended) {
    const Bitboard safe = kAllSquares - defended - board_.of(Us);
    const Bitboard diagonal = diagonalAttacks(theirKing_, board_.occupied());
    const Bitboard straight = straightAttacks(theirKing_, board_.occupied());
    const auto countChecks = [&](PieceKind kind, Bitboard checks) {
      add(Term::SafeChecks, kind, (checks & safe & attacks_[kind]).count());
    };
    countChecks(PieceKind::Knight, knightAttacks(theirKing_));
    countChecks(PieceKind::Bishop, diagonal);
    countChecks(PieceKind::Rook, straight);
    countChecks(PieceKind::Queen, diagonal | straight);
    if (board_.of(Us, PieceKind::Queen).any())
      add(Term::KingAttackers, std::min(kingAttackers_, 4));
  }

  void countPassedPawns(Bitboard defended) {
    const Square king = board_.of(Us, PieceKind::King).first();
    for (const Square pawn : passedPawns(Us, pawns_, theirPawns_)) {
      const int rank = rankOf(pawn);
      const Square ahead = pawn.shifted(kForward);
      add(Term::Passed, rank);
      if (!(board_.occupied() | defended).contains(ahead)) add(Term::PassedAndFree, rank);
      add(Term::PassedOwnKing, rank, kingSteps(king, ahead));
      add(Term::PassedOtherKing, rank, kingSteps(theirKing_, ahead));
    }
  }

  const Board& board_;
  Tally& tally_;
  bool promotes_;
  Bitboard pawns_;
  Bitboard theirPawns_;
  Square theirKing_;
  ByKind<Bitboard> attacks_;
  Bitboard attacked_;
  int kingAttackers_ = 0;
};

/// White's features count up and Black's down.
template <class Tally>
void countFeatures(const Position& position, Tally& tally) {
  FeatureCounter<Side::White, Tally> white(position, tally);
  FeatureCounter<Side::Black, Tally> black(position, tally);
  white.countAgainst(black.attacked());
  black.countAgainst(white.attacked());
}

}  // namespace malpan
