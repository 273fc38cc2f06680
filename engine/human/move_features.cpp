#include <cstdlib>

#include "board/pawn_structure.hpp"
#include "human/features.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

Category kindOfMove(Move move) {
  constexpr int kCount = 7;
  if (move.isCastling()) return {Castling::of(move).wing() == Wing::Kingside ? 1 : 2, kCount};
  const std::optional<PieceKind> kind = move.promotion();
  if (!kind) return {move.isEnPassant() ? 3 : 0, kCount};
  return {kind == PieceKind::Queen ? 4 : 5 + static_cast<int>(kind == PieceKind::Knight), kCount};
}

Category exchangeOf(const Position& position, Move move) {
  const bool isSafe = seeAtLeast(position, move, -20);
  int steps = 0;
  for (const Centipawns bound : {50, 150, 290, 480}) {
    if (seeAtLeast(position, move, isSafe ? bound : -bound) != isSafe) break;
    ++steps;
  }
  return {isSafe ? 5 + steps : 4 - steps, 10};
}

Category pawnsOnFile(const Board& board, Side us, Square square) {
  const Bitboard pawns = board.of(PieceKind::Pawn) & (square.file() - square);
  return Category((pawns & board.of(us)).any()) * (pawns - board.of(us)).any();
}

Category distanceOf(Square a, Square b) { return clipped(kingSteps(a, b), 0, 4); }

Category dearestOf(const Board& board, Bitboard pieces) {
  const auto has = [&](PieceKind kind) { return (board.of(kind) & pieces).any(); };
  if (has(PieceKind::Queen)) return {4, 5};
  if (has(PieceKind::Rook)) return {3, 5};
  return {(pieces - board.of(PieceKind::Pawn)).any() ? 2 : static_cast<int>(pieces.any()), 5};
}

}  // namespace

struct FeatureExtractor::Candidate {
  Candidate(const Position& position, Move played)
      : move(played),
        from(move.from()),
        to(move.isCastling() ? Castling::of(move).kingTarget() : move.to()),
        kind(position.board().kindAt(from)),
        victim(position.capturedBy(move)),
        next(position.after(move)),
        control(next.board(), position.sideToMove()),
        attackedBefore(attacksOf({position.sideToMove(), kind}, from, position.board().occupied())),
        attacks(attacksOf({position.sideToMove(), move.promotion().value_or(kind)}, to,
                          next.board().occupied())),
        exchange(exchangeOf(position, move)),
        checkers(next.board().kingAttackers(next.sideToMove())) {}

  bool captures() const { return victim.has_value(); }
  bool isSafe() const { return exchange.value >= 5; }
  /// A king is never taken, so it stands for nothing.
  Category victimKind() const { return victim ? victim->kind() : PieceKind::King; }

  Move move;
  Square from;
  Square to;
  PieceKind kind;
  std::optional<Piece> victim;
  Position next;
  BoardControl control;
  Bitboard attackedBefore;
  Bitboard attacks;
  Category exchange;
  Bitboard checkers;
};

void FeatureExtractor::describeMove(Move move, const MoveValues& values, FeatureList& list) const {
  const Candidate candidate(position_, move);
  list.clear();
  describePath(candidate, list);
  describeSafety(candidate, list);
  describeAttacks(candidate, list);
  describePlacement(candidate, list);
  describeAsReply(candidate, list);
  describeAsFollowUp(candidate, list);
  describeValues(candidate, values, list);
}

void FeatureExtractor::describePath(const Candidate& move, FeatureList& list) const {
  const Category kind = move.kind;
  list.add(kind * squareOf(move.from));
  list.add(kind * squareOf(move.to));
  list.add(kind * clipped(ranksAhead(move.from, move.to), -3, 3) *
           clipped(move.from.fileDistance(move.to), 0, 3));
  list.addIf(move.captures(), kind * move.victimKind());
  list.addIf(!move.move.isPlain(), kindOfMove(move.move));
}

void FeatureExtractor::describeSafety(const Candidate& move, FeatureList& list) const {
  const Category kind = move.kind;
  const Board& after = move.next.board();
  const auto guardsOf = [](const BoardControl& control, Square square) {
    return Category(control.theirs.cheapestOn(square), 7) *
           Category(control.ours.countOn(square), 3);
  };
  list.add(kind * move.exchange * move.captures());
  list.add(kind * guardsOf(control_, move.from));
  list.add(kind * guardsOf(move.control, move.to));

  const Bitboard wasEnPrise = control_.enPrise & board_.of(us_);
  const Bitboard isEnPrise = move.control.enPrise & after.of(us_);
  list.add(dearestOf(board_, wasEnPrise) * dearestOf(after, isEnPrise) *
           wasEnPrise.contains(move.from));
  // A piece that is left to a long or a knight's move is overlooked most.
  list.addEach(isEnPrise, 6 * 7 * 3, [&](Square square) {
    const int origin = square == move.to ? 2 : static_cast<int>(wasEnPrise.contains(square));
    return Category(after.kindAt(square)) * Category(move.control.theirs.cheapestOn(square), 7) *
           Category(origin, 3);
  });
  const Bitboard takers = after.attackers(move.to, them_);
  list.addEach(takers, 4 * 3 * 2, [&](Square square) {
    return binned(kingSteps(square, move.to), {2, 3, 5}) *
           clipped(ranksAhead(move.to, square), -1, 1) * move.isSafe();
  });
  const Bitboard friends = after.of(us_) - after.of(PieceKind::King);
  list.addEach(move.attacks & friends & move.control.theirs.once, 6 * 6 * 2, [&](Square square) {
    return kind * after.kindAt(square) * wasEnPrise.contains(square);
  });
  list.addEach((move.attackedBefore - move.attacks - move.to) & friends, 6 * 3, [&](Square square) {
    return Category(after.kindAt(square)) * Category(move.control.ours.countOn(square), 3);
  });
}

void FeatureExtractor::describeAttacks(const Candidate& move, FeatureList& list) const {
  const Category kind = move.kind;
  const Board& after = move.next.board();
  const Bitboard enemies = after.of(them_);
  const int replies = countMoves(move.next);
  list.addIf(move.checkers.any() || replies == 0,
             Category(move.checkers.contains(move.to)) * (move.checkers - move.to).any() *
                 binned(replies, {1, 2, 3, 5}) * move.isSafe());
  list.addEach(move.attacks & enemies, 6 * 6 * 2 * 2, [&](Square square) {
    return kind * after.kindAt(square) * move.control.enPrise.contains(square) *
           move.attackedBefore.contains(square);
  });
  const Bitboard discovered = move.control.ours.once - control_.ours.once - move.attacks;
  list.addEach(discovered & enemies, 6 * 2, [&](Square square) {
    return Category(after.kindAt(square)) * move.control.enPrise.contains(square);
  });
  list.add(dearestOf(board_, control_.enPrise & board_.of(them_)) *
           dearestOf(after, move.control.enPrise & enemies));

  // Pins, skewers and batteries, made or given up.
  const auto xRaysFrom = [&](const Board& board, Square from, Bitboard attacks) {
    const Bitboard through = attacksOf({us_, move.kind}, from, board.occupied() - attacks);
    return (through - attacks) & board.of(them_);
  };
  const bool slides = move.kind >= PieceKind::Bishop && move.kind <= PieceKind::Queen;
  const Bitboard behind = slides ? xRaysFrom(after, move.to, move.attacks) : Bitboard();
  list.addEach(behind, 3 * 12 * 3, [&](Square square) {
    return Category(kind.value - 2, 3) *
           pieceOn(after, (between(move.to, square) & after.occupied()).first()) *
           binned(static_cast<int>(after.kindAt(square)), {3, 5});
  });
  list.addEach(slides ? xRaysFrom(board_, move.from, move.attackedBefore) : Bitboard(), 6,
               [&](Square square) { return Category(board_.kindAt(square)); });

  const Square king = after.of(them_, PieceKind::King).first();
  const auto pressure = [&](const Control& control) {
    return (control.once & kingAttacks(king)).count() + (control.twice & kingAttacks(king)).count();
  };
  list.add(kind * clipped(king.fileDistance(move.to), 0, 4) *
           clipped(ranksAhead(move.to, king), -1, 4));
  list.add(kind * clipped(kingSteps(king, move.to) - kingSteps(king, move.from), -1, 1) *
           clipped(pressure(move.control.ours) - pressure(control_.ours), -1, 3));
}

void FeatureExtractor::describePlacement(const Candidate& move, FeatureList& list) const {
  const Category kind = move.kind;
  const Board& after = move.next.board();
  const auto mobilityOf = [](Bitboard squares) { return binned(squares.count(), {2, 4, 7, 11}); };
  const auto changeIn = [](const Control& before, const Control& now) {
    return binned(now.once.count() - before.once.count(), {-3, -1, 0, 1, 2, 4});
  };
  list.add(kind * mobilityOf(move.attackedBefore - board_.of(us_) - control_.theirs.once) *
           mobilityOf(move.attacks - after.of(us_) - move.control.theirs.once));
  list.add(changeIn(control_.ours, move.control.ours) *
           changeIn(control_.theirs, move.control.theirs));

  const Square king = board_.of(us_, PieceKind::King).first();
  list.add(kind * binned(kingSteps(king, move.from), {2, 3, 5}) *
           binned(kingSteps(king, move.to), {2, 3, 5}));
  list.add(kind * pawnsOnFile(board_, us_, move.from) * pawnsOnFile(after, us_, move.to));

  const Bitboard ourPawns = after.of(us_, PieceKind::Pawn);
  const Bitboard theirPawns = after.of(them_, PieceKind::Pawn);
  const auto passedOf = [&after](Side side) {
    return passedPawns(side, after.of(side, PieceKind::Pawn),
                       after.of(opponentOf(side), PieceKind::Pawn));
  };
  const Bitboard passed = passedOf(us_) | passedOf(them_);
  list.addEach(passed & (move.to.file() | sideways(move.to.file())), 3 * 2 * 2 * 5,
               [&](Square pawn) {
                 return binned(kind.value, {1, 5}) * ourPawns.contains(pawn) *
                        pawn.isOnSameFile(move.to) * clipped(ranksAhead(move.to, pawn), -2, 2);
               });
  const Bitboard reach = pawnAttacks(them_, theirPawns);
  list.add(kind * reach.shifted(forwardOffset(them_)).contains(move.to) *
           withSquaresAhead(them_, reach).contains(move.to));

  const auto addNeighbours = [&](const Board& board, Square centre) {
    list.addEach(kingAttacks(centre) & board.occupied(), 3 * 9 * 6, [&](Square square) {
      return binned(kind.value, {1, 5}) * clipped(ranksAhead(centre, square), -1, 1) *
             clipped(square.file().index() - centre.file().index(), -1, 1) *
             board.of(us_).contains(square) *
             binned(static_cast<int>(board.kindAt(square)), {1, 5});
    });
  };
  addNeighbours(board_, move.from);
  addNeighbours(after, move.to);
}

void FeatureExtractor::describeAsReply(const Candidate& move, FeatureList& list) const {
  const Category kind = move.kind;
  const RecentMove& last = theirLast_;
  const Bitboard path = between(move.from, move.to) | move.to;
  list.addIf(last.isKnown && move.captures(),
             move.victimKind() * (move.to == last.to) * last.captured * path.contains(last.from));
  list.addIf(last.isKnown, distanceOf(move.from, last.to) * distanceOf(move.to, last.to));
  list.addIf(last.isKnown, kind * last.attacks.contains(move.from) *
                               last.newAttacks.contains(move.to) * path.contains(last.from));
  list.addIf(last.isKnown && move.attacks.contains(last.to), kind * last.kind);

  // People answer the piece that has just moved, and miss what it has uncovered.
  const Bitboard wasEnPrise = control_.enPrise & board_.of(us_);
  const Bitboard saved = wasEnPrise - move.control.enPrise;
  list.addEach(last.isKnown ? wasEnPrise : Bitboard(), 6 * 2 * 2 * 2, [&](Square square) {
    return Category(board_.kindAt(square)) * saved.contains(square) *
           last.attacks.contains(square) * earlierControl_.enPrise.contains(square);
  });
  list.addIf(last.isKnown,
             clipped(((move.attacks - move.attackedBefore) & last.newAttacks).count(), 0, 2) *
                 ((move.attacks - move.attackedBefore) & last.newAttacks & board_.of(us_)).any());
}

void FeatureExtractor::describeAsFollowUp(const Candidate& move, FeatureList& list) const {
  const Category kind = move.kind;
  const RecentMove& last = ourLast_;
  int ago = 2;
  while (ago < 12 &&
         (history_.moveAgo(ago) == kNoMove || history_.moveAgo(ago).to() != move.from)) {
    ago += 2;
  }
  const bool returns = ago < 12 && history_.moveAgo(ago).from() == move.to;
  list.addIf(last.isKnown, kind * binned(ago, {4, 6, 8, 12}) * returns);
  list.addIf(last.isKnown, distanceOf(move.from, last.to) * distanceOf(move.to, last.to));
  list.addIf(last.isKnown, kind * last.kind);
  list.addIf(last.isKnown, kind * (between(move.from, move.to) | move.to).contains(last.from) *
                               last.newAttacks.contains(move.to) *
                               (move.attacks & last.newAttacks & board_.of(them_)).any());

  // What was passed over last time is mostly passed over again.
  const bool wasPossible = earlierBoard_.of(us_, move.kind).contains(move.from) &&
                           !earlierBoard_.isBlocked(move.from, move.to) &&
                           earlierBoard_.pieceAt(move.to) == board_.pieceAt(move.to);
  list.addIf(last.isKnown, Category(wasPossible) * move.captures() * move.checkers.any() *
                               earlierControl_.enPrise.contains(move.to) *
                               earlierControl_.theirs.once.contains(move.to) * last.captured);
  const int occurrences = history_.occurrencesOf(move.next);
  list.addIf(occurrences > 0, clipped(occurrences, 1, 2) * binned(bestSettled_, {-100, 100}));
}

void FeatureExtractor::describeValues(const Candidate& move, const MoveValues& values,
                                      FeatureList& list) const {
  const auto shortfallOf = [](int by) {
    return binned(by, {1, 8, 16, 26, 38, 52, 70, 95, 130, 180, 250, 340, 460, 650, 950, 1800});
  };
  const auto gainOf = [](int by) {
    return binned(by, {-500, -250, -120, -60, -25, 0, 15, 30, 50, 75, 110, 170, 280, 500});
  };
  int better = 0;
  for (const MoveValues& other : values_) better += other.settled > values.settled ? 1 : 0;
  list.add(shortfallOf(bestSettled_ - values.settled) * move.captures());
  list.add(shortfallOf(bestStanding_ - values.standing));
  list.add(binned(better, {1, 2, 3, 4, 6, 9, 14, 22}));
  list.add(gainOf(values.standing - pass_.standing) * move.captures());
  list.add(gainOf(values.settled - pass_.settled));
  list.add(gainOf(values.unanswered - pass_.unanswered) * move.isSafe());
  list.add(binned(values.standing - values.settled, {-50, 1, 60, 150, 300, 600}) *
           binned(values.unanswered - values.standing, {40, 120, 250, 500}));
  list.addIf(std::abs(values.settled) == kLookaheadMate || values.unanswered == kLookaheadMate,
             binned(values.settled, {1 - kLookaheadMate, kLookaheadMate}) *
                 (pass_.settled == -kLookaheadMate));
}

}  // namespace malpan
