#include "nnue/inputs.hpp"

#include "board/pawn_structure.hpp"

namespace malpan {
namespace {

using Word = std::uint64_t;

/// Lays facts side by side in a word.
class WordBuilder {
 public:
  [[gnu::always_inline]] void flag(bool holds) { bits(Word{holds}, 1); }
  [[gnu::always_inline]] void any(Bitboard squares) { flag(squares.any()); }
  /// A bit for each count from 1 to `most`, which also stands for more.
  [[gnu::always_inline]] void count(int number, int most) {
    bits(Word{1} << std::min(number, most) >> 1, most);
  }
  [[gnu::always_inline]] void count(Bitboard squares, int most) { count(squares.count(), most); }
  [[gnu::always_inline]] void bits(Word value, int width) {
    word_ |= value << used_;
    used_ += width;
  }

  Word word() const { return word_; }

 private:
  Word word_ = 0;
  int used_ = 0;
};

/// What one side's pieces attack.
template <Side Us>
struct AttackMap {
  [[gnu::always_inline]] explicit AttackMap(const Board& board) {
    constexpr Side kThem = opponentOf(Us);
    const Bitboard pawns = board.of(Us, PieceKind::Pawn);
    const Bitboard king = board.of(Us, PieceKind::King);
    by[PieceKind::Pawn] = pawnAttacks(Us, pawns);
    by[PieceKind::King] = kingAttacks(king.first());
    all = by[PieceKind::Pawn] | by[PieceKind::King];
    twice = by[PieceKind::Pawn] & by[PieceKind::King];

    const Bitboard open =
        kAllSquares - pawns - king - pawnAttacks(kThem, board.of(kThem, PieceKind::Pawn));
    const Bitboard ring = kingAttacks(board.of(kThem, PieceKind::King).first());
    const Bitboard zone = ring | ring.shifted(forwardOffset(kThem));
    add<PieceKind::Knight, 10>(board, open, zone);
    add<PieceKind::Bishop, 15>(board, open, zone);
    add<PieceKind::Rook, 16>(board, open, zone);
    add<PieceKind::Queen, 20>(board, open, zone);
  }

  template <PieceKind Kind, int Width>
  [[gnu::always_inline]] void add(const Board& board, Bitboard open, Bitboard zone) {
    Word counts = 0;
    for (const Square square : board.of(Us, Kind)) {
      const Bitboard attacks = pieceAttacks(Kind, square, board.occupied());
      by[Kind] |= attacks;
      twice |= all & attacks;
      all |= attacks;
      kingAttackers += static_cast<int>((attacks & zone).any());
      const int squares = (attacks & open).count();
      const int moves = Kind == PieceKind::Queen ? std::min(squares, 4 + squares / 2) : squares;
      // The carry gives a second piece with as many moves the next bit.
      counts |= counts + (Word{1} << moves);
    }
    mobility.bits(counts & ((Word{1} << Width) - 1), Width);
  }

  ByKind<Bitboard> by;
  Bitboard all;
  Bitboard twice;
  int kingAttackers = 0;
  WordBuilder mobility;
};

template <Side Us>
class SideInputs {
  static constexpr Side kThem = opponentOf(Us);
  static constexpr int kForward = forwardOffset(Us);
  using enum PieceKind;

 public:
  SideInputs(const Board& board, const AttackMap<Us>& ours, const AttackMap<kThem>& theirs)
      : board_(board),
        ours_(ours),
        theirs_(theirs),
        pawns_(board.of(Us, Pawn)),
        theirPawns_(board.of(kThem, Pawn)),
        files_(filesOf(pawns_)),
        passed_(passedPawns(Us, pawns_, theirPawns_)),
        king_(board.of(Us, King).first()),
        theirKing_(board.of(kThem, King).first()) {}

  [[gnu::always_inline]] void write(Inputs& inputs) const {
    const auto set = [&inputs](auto plane, Word word) {
      inputs.words[2 * static_cast<int>(plane) + static_cast<int>(Us)] = word;
    };
    const Bitboard stopped = board_.occupied() | (theirs_.all - ours_.all);
    for (const PieceKind kind : kPieceKinds) set(kind, board_.of(Us, kind).bits());
    set(Plane::Passed, passed_.bits());
    set(Plane::Connected, (pawns_ & (ours_.by[Pawn] | sideways(pawns_))).bits());
    set(Plane::Isolated, (pawns_ - sideways(files_)).bits());
    set(Plane::Material, material());
    set(Plane::FreePassed, (passed_ - stopped.shifted(-kForward)).bits());
    set(Plane::Mobility, ours_.mobility.word());
    set(Plane::Threats, threats());
    set(Plane::KingAttack, kingAttack());
    set(Plane::KingsAndPassers, kingsAndPassers());
    set(Plane::Activity, activity());
  }

 private:
  static int rankOf(Square square) { return square.rank().distanceTo(firstRank(Us)); }
  /// With the kings.
  int pieces() const { return (board_.occupied() - board_.of(Pawn)).count(); }

  [[gnu::always_inline]] Word material() const {
    WordBuilder facts;
    facts.count(pawns_.count() + 1, 9);
    for (const PieceKind kind : {Knight, Bishop, Rook, Queen}) facts.count(board_.of(Us, kind), 2);

    const Bitboard bishops = board_.of(Us, Bishop);
    const Bitboard theirBishops = board_.of(kThem, Bishop);
    Bitboard colour = (bishops & kDarkSquares).any() ? kDarkSquares : kAllSquares - kDarkSquares;
    if (bishops.count() != 1) colour = {};
    facts.count(pawns_ & colour, 6);
    facts.count(theirPawns_ & colour, 6);
    const bool opposite = colour.any() && theirBishops.any() && (theirBishops & colour).none();
    facts.count(opposite ? pieces() / 2 - 1 : 0, 3);

    facts.count(pawns_ & withSquaresAhead(Us, pawns_.shifted(kForward)), 2);
    facts.count(pawns_ & theirPawns_.shifted(-kForward), 6);
    const Bitboard outposts = ours_.by[Pawn] - withSquaresAhead(kThem, theirs_.by[Pawn]);
    facts.any(board_.of(Us, Knight) & outposts);
    facts.any(bishops & outposts);

    const Bitboard theirFiles = filesOf(theirPawns_);
    const Bitboard rooks = board_.of(Us, Rook) - files_;
    facts.count(rooks - theirFiles, 2);
    facts.count(rooks & theirFiles, 2);
    for (const Bitboard files : {files_, theirFiles}) {
      facts.any(king_ - files);
      facts.count(sideways(king_) - files, 2);
    }
    const Bitboard span = files_ & Rank(0);
    facts.count(span.any() ? 1 + (span.last().index() - span.first().index()) / 2 : 0, 4);
    facts.count(passed_, 3);
    facts.count(passed_ & (ours_.by[Pawn] | sideways(passed_)), 2);
    return facts.word();
  }

  /// By whether the victim is defended, its kind, and the attacker's.
  [[gnu::always_inline]] Word threats() const {
    Word word = 0;
    for (const Square victim : (board_.of(kThem) - theirKing_) & ours_.all) {
      WordBuilder attackers;
      for (const PieceKind kind : kPieceKinds) attackers.flag(ours_.by[kind].contains(victim));
      word |= attackers.word() << (6 * static_cast<int>(board_.kindAt(victim)) +
                                   (theirs_.all.contains(victim) ? 0 : 30));
    }
    return word;
  }

  [[gnu::always_inline]] Word kingAttack() const {
    const Bitboard ring = theirs_.by[King];
    const Bitboard undefended = kAllSquares - theirs_.all;
    const Bitboard weak = (ours_.all - theirs_.twice) & (undefended | ring | theirs_.by[Queen]);
    const Bitboard safe = undefended | (weak & ours_.twice);
    const Bitboard diagonal = diagonalAttacks(theirKing_, board_.occupied());
    const Bitboard straight = straightAttacks(theirKing_, board_.occupied());

    WordBuilder facts;
    const auto addChecks = [&](PieceKind kind, Bitboard from) {
      const Bitboard checks = (from & ours_.by[kind]) - board_.of(Us);
      facts.any(checks & safe);
      facts.any(checks - safe);
      facts.any(ours_.by[kind] & ring);
    };
    addChecks(Knight, knightAttacks(theirKing_));
    addChecks(Bishop, diagonal);
    addChecks(Rook, straight);
    addChecks(Queen, diagonal | straight);
    facts.count(ring & ours_.all, 6);
    facts.count(ring & weak, 5);
    facts.count(ring & ours_.twice, 4);
    facts.count(ours_.kingAttackers, 5);
    facts.count((ring - ours_.all - board_.of(kThem)).count() + 1, 6);
    facts.count(((diagonal | straight) - board_.of(kThem)).count() / 2, 10);
    facts.bits(pins(), 7);
    return facts.word();
  }

  /// The kinds that are pinned to the other king; then our pawn, or piece, that could discover
  /// check.
  [[gnu::always_inline]] Word pins() const {
    Word word = 0;
    for (const Square slider : (straightRays(theirKing_) & board_.straightSliders(Us)) |
                                   (diagonalRays(theirKing_) & board_.diagonalSliders(Us))) {
      const Bitboard shield = between(theirKing_, slider) & board_.occupied();
      if (shield.count() != 1) continue;
      const int kind = static_cast<int>(board_.kindAt(shield.first()));
      word |= Word{1} << ((shield & board_.of(Us)).any() ? 5 + std::min(kind, 1) : kind);
    }
    return word;
  }

  /// By the king, a passed pawn's rank from the fourth, and the steps to the square ahead of it.
  [[gnu::always_inline]] Word kingsAndPassers() const {
    Word word = 0;
    for (const Square pawn : passed_) {
      const Square ahead = pawn.shifted(kForward);
      const Word first = Word{1} << 8 * std::max(rankOf(pawn) - 3, 0);
      word |= first << kingSteps(king_, ahead) | first << 32 << kingSteps(theirKing_, ahead);
    }
    return word;
  }

  [[gnu::always_inline]] Word activity() const {
    const Bitboard safe = (kAllSquares - theirs_.all) | (ours_.all - theirs_.by[Pawn]);
    const Bitboard steps = pawns_.shifted(kForward) - board_.occupied();
    const Bitboard pushes =
        (steps | ((steps & Rank::of(Us, 3)).shifted(kForward) - board_.occupied())) & safe;
    WordBuilder facts;
    facts.count(pawnAttacks(Us, pushes) & (board_.of(kThem) - theirPawns_), 2);
    facts.count(pushes, 6);
    facts.count(((ours_.all & withSquaresAhead(Us, Rank::of(Us, 5))) - theirs_.all).count() / 2, 8);
    const Bitboard unsupported = theirPawns_ - theirs_.by[Pawn];
    facts.count((unsupported & ours_.twice) - theirs_.twice, 2);

    const Bitboard queens = board_.of(kThem, Queen);
    const bool oneQueen = queens.count() == 1;
    const Square queen = oneQueen ? queens.first() : theirKing_;
    facts.flag(oneQueen &&
               ((knightAttacks(queen) & ours_.by[Knight] & safe) - board_.of(Us)).any());
    facts.flag(oneQueen && (diagonalRays(queen) & board_.of(Us, Bishop)).any());
    facts.flag(oneQueen && (straightRays(queen) & board_.of(Us, Rook)).any());

    int toPawn = 0;
    if (pieces() <= 6) {
      toPawn = 8;
      for (const Square pawn : unsupported) toPawn = std::min(toPawn, kingSteps(king_, pawn));
    }
    facts.count(toPawn, 8);

    const Bitboard behind = withSquaresAhead(kThem, passed_);
    facts.any(behind & board_.of(Us, Rook));
    facts.any(behind & board_.of(kThem, Rook));
    facts.bits(runners(), 9);
    return facts.word();
  }

  /// The ranks of passed pawns with a clear road; then by how much one outruns a king with no
  /// pieces.
  [[gnu::always_inline]] Word runners() const {
    const bool onlyKing = !(board_.of(kThem) - theirPawns_).several();
    const Bitboard barred = withSquaresAhead(kThem, theirs_.all | board_.of(kThem));
    Word word = 0;
    for (const Square pawn : passed_) {
      const int rank = rankOf(pawn);
      word |= Word{!barred.contains(pawn.shifted(kForward))} << (rank - 1);
      const int lead =
          kingSteps(theirKing_, Square(pawn.file(), lastRank(Us))) - std::min(5, 7 - rank);
      word |= Word{onlyKing && lead >= 0} << (6 + std::clamp(lead, 0, 2));
    }
    return word;
  }

  const Board& board_;
  const AttackMap<Us>& ours_;
  const AttackMap<kThem>& theirs_;
  Bitboard pawns_;
  Bitboard theirPawns_;
  Bitboard files_;
  Bitboard passed_;
  Square king_;
  Square theirKing_;
};

}  // namespace

void findInputs(const Board& board, Inputs& inputs) {
  const AttackMap<Side::White> white(board);
  const AttackMap<Side::Black> black(board);
  SideInputs<Side::White>(board, white, black).write(inputs);
  SideInputs<Side::Black>(board, black, white).write(inputs);
}

}  // namespace malpan
