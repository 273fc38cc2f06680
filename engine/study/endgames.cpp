#include "study/endgames.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "coach/saved_findings.hpp"
#include "notation/causes.hpp"
#include "rules/move_list.hpp"
#include "rules/validation.hpp"
#include "strategy/feature.hpp"
#include "strategy/lone_pawn.hpp"
#include "study/pawn_ending.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

enum class Ending : std::uint8_t {
  TwoRooks,
  Queen,
  Rook,
  TwoBishops,
  BishopAndKnight,
  PawnSquare,
  Opposition,
  OppositionDefence,
  KeySquares,
  QueenAgainstPawn,
  Lucena,
  LucenaDefence,
  PhilidorAttack,
  Philidor,
};

constexpr std::array<std::string_view, 14> kEndingNames{
    "two-rooks",       "queen",      "rook",       "two-bishops",
    "bishop-knight",   "square",     "opposition", "opposition-defence",
    "key-squares",     "queen-pawn", "lucena",     "lucena-defence",
    "philidor-attack", "philidor"};

Goal goalOf(Ending ending) {
  if (ending <= Ending::BishopAndKnight) return Goal::Mate;
  const bool defends = ending == Ending::PawnSquare || ending == Ending::OppositionDefence ||
                       ending == Ending::LucenaDefence || ending == Ending::Philidor;
  return defends ? Goal::Draw : Goal::Win;
}

/// One try at a position. It is thought of with White as the stronger side, and may be mirrored
/// and have its colours changed. Files and ranks count from 0.
class Draft {
 public:
  explicit Draft(Random& random)
      : random_(random),
        strong_(random.below(2) == 0 ? Side::White : Side::Black),
        mirror_((random.below(2) == 0 ? 0 : 7) | (strong_ == Side::White ? 0 : 56)) {}

  std::optional<Position> draw(Ending ending) {
    arrange(ending);
    const Side turn = goalOf(ending) == Goal::Draw ? opponentOf(strong_) : strong_;
    if (hasClash_) return std::nullopt;
    const Result<ValidSetup> valid = validate({.board = board_, .turn = turn}, RuleSet::Standard);
    if (!valid || !isQuiet(valid->position) || !teaches(ending, valid->position)) {
      return std::nullopt;
    }
    return valid->position;
  }

 private:
  int from(int least, int most) { return least + random_.below(most - least + 1); }

  struct Span {
    int least;
    int most;
  };

  /// Returns the file.
  int put(Side side, PieceKind kind, Span files, Span ranks) {
    const int file = from(files.least, files.most);
    const int rank = from(ranks.least, ranks.most);
    const Square square((rank * 8 + file) ^ mirror_);
    hasClash_ = hasClash_ || board_.occupied().contains(square);
    if (!hasClash_) board_.put(square, {side, kind});
    return file;
  }

  void arrange(Ending ending) {
    using enum PieceKind;
    switch (ending) {
      case Ending::TwoRooks: againstBareKing({Rook, Rook}); break;
      case Ending::Queen: againstBareKing({Queen}); break;
      case Ending::Rook: againstBareKing({Rook}); break;
      case Ending::TwoBishops: againstBareKing({Bishop, Bishop}); break;
      case Ending::BishopAndKnight: againstBareKing({Bishop, Knight}); break;
      case Ending::QueenAgainstPawn: queenAgainstPawn(); break;
      case Ending::Lucena: lucena(); break;
      case Ending::LucenaDefence: checksFromTheSide(); break;
      case Ending::PhilidorAttack: passiveRook(); break;
      case Ending::Philidor: philidor(); break;
      default:
        put(strong_, Pawn, ending == Ending::PawnSquare ? kAny : Span{1, 6}, {1, 3});
        put(strong_, King, kAny, {0, 4});
        put(weak(), King, kAny, {1, 7});
    }
  }

  void againstBareKing(std::initializer_list<PieceKind> kinds) {
    put(weak(), PieceKind::King, {2, 5}, {4, 5});
    put(strong_, PieceKind::King, kAny, {0, 1});
    for (const PieceKind kind : kinds) put(strong_, kind, kAny, {0, 1});
  }

  /// A knight's pawn or a centre pawn: the others can draw by stalemate.
  void queenAgainstPawn() {
    const int file = 1 + 2 * from(0, 1);
    put(weak(), PieceKind::Pawn, {file, file}, {1, 1});
    put(weak(), PieceKind::King, {file + 1, file + 1}, {1, 1});
    put(strong_, PieceKind::King, kAny, {6, 7});
    put(strong_, PieceKind::Queen, kAny, {3, 7});
  }

  void lucena() {
    const int file = put(strong_, PieceKind::Pawn, {1, 4}, {6, 6});
    put(strong_, PieceKind::King, {file, file}, {7, 7});
    put(strong_, PieceKind::Rook, {file + 1, file + 1}, {0, 0});
    put(weak(), PieceKind::King, {file + 2, file + 2}, {6, 7});
    put(weak(), PieceKind::Rook, {file - 1, file - 1}, {1, 2});
  }

  /// The rook is on the long side, with three clear files to check across.
  void checksFromTheSide() {
    const int file = put(strong_, PieceKind::Pawn, {4, 5}, {6, 6});
    put(strong_, PieceKind::King, {file, file}, {7, 7});
    put(strong_, PieceKind::Rook, {file + 1, file + 1}, {0, 0});
    put(weak(), PieceKind::King, {file + 2, file + 2}, {6, 6});
    put(weak(), PieceKind::Rook, {0, file - 4}, {1, 4});
  }

  void passiveRook() {
    const int file = put(strong_, PieceKind::Pawn, {3, 5}, {5, 5});
    put(strong_, PieceKind::King, {file + 1, file + 1}, {5, 5});
    put(strong_, PieceKind::Rook, {0, file - 2}, {6, 6});
    put(weak(), PieceKind::King, {file, file}, {7, 7});
    put(weak(), PieceKind::Rook, {0, file - 2}, {7, 7});
  }

  void philidor() {
    const int file = put(strong_, PieceKind::Pawn, {2, 5}, {4, 4});
    put(strong_, PieceKind::King, {file - 1, file - 1}, {4, 4});
    put(strong_, PieceKind::Rook, {0, 1}, {6, 6});
    put(weak(), PieceKind::King, {file, file}, {7, 7});
    put(weak(), PieceKind::Rook, {6, 7}, {0, 3});
  }

  /// No check, nothing to take, and no mate in one.
  static bool isQuiet(const Position& position) {
    const auto isLoud = [](const Position& each) {
      return std::ranges::any_of(MoveList(each), [&](Move move) {
        return (each.capturedBy(move) && gainAtOnce(each, move) >= 0) ||
               countMoves(each.after(move)) == 0;
      });
    };
    return !position.isInCheck() && !isLoud(position) && !isLoud(position.afterNullMove());
  }

  bool teaches(Ending ending, const Position& position) const {
    if (ending == Ending::TwoBishops) return onBothColours(board_.of(PieceKind::Bishop));
    if (ending == Ending::QueenAgainstPawn) {
      return std::ranges::any_of(MoveList(position), [&](Move move) {
        return position.after(move).isInCheck() && kingSteps(move.to(), kingOf(weak())) > 1;
      });
    }
    const std::optional<LonePawn> pawn = LonePawn::on(board_);
    if (!pawn) return true;
    const std::vector<Move> moves = movesThatHold(position);
    if (moves.empty() || moves.size() > 2 || moves[0].from() == pawn->pawn ||
        moves.back().from() == pawn->pawn) {
      return false;
    }
    const int helperSteps = kingSteps(kingOf(strong_), pawn->pawn);
    if (ending == Ending::PawnSquare) {
      return !pawn->square().contains(kingOf(weak())) && helperSteps >= 4;
    }
    const Position next = position.after(moves[0]);
    const bool opposes = observe(Feature::Opposition, next, position.sideToMove()).squares.any();
    const bool isThere =
        pawn->keySquares().contains(moves[0].to()) || pawn->keySquares().contains(kingOf(strong_));
    if (ending == Ending::KeySquares) return !opposes && !isThere && helperSteps <= 2;
    return opposes && !isThere && moves.size() == 1 && helperSteps <= 2 &&
           moves[0].to().isOnSameFile(kingOf(next.sideToMove()));
  }

  Side weak() const { return opponentOf(strong_); }
  Square kingOf(Side side) const { return board_.of(side, PieceKind::King).first(); }

  static constexpr Span kAny{0, 7};

  Random& random_;
  Side strong_;
  int mirror_;
  Board board_;
  bool hasClash_ = false;
};

}  // namespace

Result<Endgame> drawEndgame(std::string_view name, std::uint64_t seed) {
  const std::optional<Ending> ending = valueNamed<Ending>(kEndingNames, name);
  if (!ending) {
    return Error{
        cause::kUnknownOption,
        {.input = std::string(name), .choices = {kEndingNames.begin(), kEndingNames.end()}}};
  }
  Random random(seed);
  while (true) {
    if (const std::optional<Position> start = Draft(random).draw(*ending)) {
      return Endgame{*start, goalOf(*ending)};
    }
  }
}

}  // namespace malpan
