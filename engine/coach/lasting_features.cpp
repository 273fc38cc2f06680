#include <algorithm>
#include <array>

#include "board/pawn_structure.hpp"
#include "coach/detectors.hpp"
#include "search/see.hpp"

namespace malpan::detect {
namespace {

/// The lines are compared at their first calm positions from these plies on.
constexpr std::array<std::size_t, 4> kHorizons{2, 4, 6, 8};
/// The share, in percent, that each has in a fact's cost. What shows early is the move's own doing,
/// and what lasts is no accident.
constexpr std::array<int, kHorizons.size()> kShares{45, 25, 20, 10};
constexpr std::size_t kLongestLine = 7;

/// A line, and where it is looked at.
struct Stages {
  Stages(const Position& start, std::span<const Move> line)
      : positions(positionsAlong(start, line)) {
    const auto isCalm = [&](std::size_t ply) {
      return !positions[ply].isInCheck() && !isNoisy(positions[ply], line[ply]);
    };
    const auto calmFrom = [&](std::size_t ply) {
      while (ply < line.size() && !isCalm(ply)) ++ply;
      return ply < line.size() ? ply : 0;
    };
    for (std::size_t i = 0; i < kHorizons.size(); ++i) plies[i] = calmFrom(kHorizons[i]);
    forced = calmFrom(1);
  }

  const Position& at(std::size_t stage) const { return positions[plies[stage]]; }

  std::vector<Position> positions;
  /// 0 where the line has ended.
  std::array<std::size_t, kHorizons.size()> plies{};
  /// The first move, with the checks and captures that come of it.
  std::size_t forced = 0;
};

/// These are gone a move later, or mean something only of the piece that has just moved.
bool isFleeting(Feature feature) {
  return feature == Feature::MateThreat || feature == Feature::AttackedPiece ||
         feature == Feature::PawnBreak || feature == Feature::PassivePiece ||
         feature == Feature::UndevelopedPiece;
}

/// One more of these is news. Of the others, a side has it or has not.
bool isCounted(Feature feature) {
  return feature == Feature::ExposedKing || feature == Feature::ShutInPiece ||
         feature == Feature::Space ||
         (feature >= Feature::PassedPawn && feature <= Feature::WeakPawn);
}

class Comparison {
 public:
  explicit Comparison(const Evidence& evidence)
      : evidence_(evidence),
        move_(evidence.move()),
        played_(evidence.before(), evidence.played()),
        best_(evidence.before(), evidence.best()) {}

  /// Offers the fact where it first shows, at its cost over the whole of the lines.
  void weigh(std::vector<Finding>& found, Feature feature, Side side) const {
    std::optional<Fact> fact;
    std::size_t first = 0;
    int total = 0;
    for (std::size_t stage = 0; stage < kHorizons.size(); ++stage) {
      if (played_.plies[stage] == 0 || best_.plies[stage] == 0) break;
      total += kShares[stage] * costAt(feature, side, stage);
      if (fact || played_.plies[stage] > kLongestLine) continue;
      fact = factAt(feature, side, stage);
      first = stage;
    }
    if (!fact || !suitsStakes(*fact)) return;
    offerFact(found, evidence_, *fact, played_.plies[first], best_.plies[first],
              total * directness(*fact, first) / 100 / 100);
  }

 private:
  std::optional<Fact> factAt(Feature feature, Side side, std::size_t stage) const {
    const Bitboard there = observe(feature, played_.at(stage), side).squares;
    const Bitboard otherwise = observe(feature, best_.at(stage), side).squares;
    if (costAt(feature, side, stage) <= 0 ||
        (there.any() && otherwise.any() && !isCounted(feature))) {
      return std::nullopt;
    }
    const bool present = there.count() > otherwise.count();
    const Bitboard squares = present ? there - filesOf(otherwise) : otherwise - filesOf(there);
    if (there.count() == otherwise.count() || squares.none()) return std::nullopt;

    const bool was = has({feature, side, Change::Brings, squares, {}}, move_.ply.position);
    Change change = present ? Change::Brings : Change::Misses;
    if (was) change = present ? Change::Leaves : Change::GivesUp;
    const std::optional<Piece> piece =
        (present ? played_ : best_).at(stage).board().pieceAt(squares.first());
    return Fact{feature, side, change, squares, piece ? piece->kind() : PieceKind::Pawn};
  }

  /// Whether its feature is there, if only on the same files.
  static bool has(const Fact& fact, const Position& position) {
    const Bitboard squares = observe(fact.feature, position, fact.side).squares;
    return isCounted(fact.feature) ? (filesOf(squares) & fact.squares).any() : squares.any();
  }

  /// In percent, how plainly the move or the best one is its cause. What turns up by the way in a
  /// long line is true, but idle.
  int directness(const Fact& fact, std::size_t stage) const {
    const Stages& line = fact.isOmission() ? best_ : played_;
    const bool was = has(fact, move_.ply.position);
    const auto hasChanged = [&](std::size_t ply) { return has(fact, line.positions[ply]) != was; };
    if (fact.change == Change::GivesUp) {
      const bool trades = move_.ply.position.capturedBy(move_.ply.move).has_value();
      if (stage > 0 || !hasChanged(trades ? 2 : 1)) return 0;
      return fact.side == move_.side() ? 100 : 60;
    }
    if (stage == 0 && hasChanged(line.forced)) return 100;
    if (fact.isOmission() || fact.feature == Feature::BishopPair || stage > 1) return 0;
    return stage == 0 ? 90 : 70;
  }

  Centipawns costAt(Feature feature, Side side, std::size_t stage) const {
    const Centipawns gap = observe(feature, best_.at(stage), side).worth -
                           observe(feature, played_.at(stage), side).worth;
    return side == move_.side() ? gap : -gap;
  }

  bool suitsStakes(const Fact& fact) const {
    const Position& before = move_.ply.position;
    const Side other = opponentOf(fact.side);
    const auto count = [&](Feature feature, Side side) {
      return observe(feature, before, side).squares.count();
    };
    const Points lead = pointsOf(before.board(), fact.side) - pointsOf(before.board(), other);
    const Centipawns value = fact.side == move_.side() ? move_.best.value : -move_.value();
    const bool couldCastle = (before.castlingRooks() & before.board().of(fact.side)).any();
    switch (fact.feature) {
      case Feature::LostCastling: return couldCastle;
      // A king that has been made to move has lost its castling, and not its pawns.
      case Feature::ExposedKing: return !couldCastle || evidence_.played()[0].isCastling();
      case Feature::ShutInPiece: return fact.kind != PieceKind::Rook && !evidence_.isForcing();
      case Feature::UncastledKing: return !fact.isOmission() || evidence_.best()[0].isCastling();
      case Feature::Activity:
      case Feature::KingAttack:
      case Feature::OpenFile:
      case Feature::IsolatedPawn:
      case Feature::BackwardPawn:
      case Feature::WeakPawn: return fact.change != Change::Leaves;
      case Feature::PawnEnding: return value >= 250;
      case Feature::DrawishEnding: return value >= -100;
      case Feature::QueenTrade:
        return (lead > 0 && value >= 150) ||
               count(Feature::ExposedKing, fact.side) > count(Feature::ExposedKing, other) ||
               count(Feature::KingAttack, other) > 0;
      default: return true;
    }
  }

  const Evidence& evidence_;
  const ReviewedMove& move_;
  Stages played_;
  Stages best_;
};

}  // namespace

/// What stands differently once both lines have calmed down.
std::vector<Finding> lastingFeatures(const Evidence& evidence) {
  const Comparison comparison(evidence);
  std::vector<Finding> found;
  for (std::size_t place = 0; place < kFeatureNames.size(); ++place) {
    const auto feature = static_cast<Feature>(place);
    if (isFleeting(feature)) continue;
    for (const Side side : kSides) comparison.weigh(found, feature, side);
  }
  return found;
}

}  // namespace malpan::detect
