#include <algorithm>
#include <cstdlib>

#include "coach/detectors.hpp"
#include "rules/dead_position.hpp"
#include "rules/outcome.hpp"

namespace malpan::detect {
namespace {

/// A dead position's value is a few centipawns off zero.
constexpr Centipawns kLevel = 30;
constexpr std::size_t kLongestWayThere = 10;

/// The game so far, and a line that goes on from it.
class Course {
 public:
  explicit Course(const GameHistory& history)
      : positions_(history.positions.begin(), history.positions.end()),
        moves_(history.moves.begin(), history.moves.end()),
        start_(moves_.size()) {}

  std::span<const Move> line() const { return std::span(moves_).subspan(start_); }

  void play(Move move) {
    moves_.push_back(move);
    positions_.push_back(positions_.back().after(move));
  }

  /// A search stops where a position comes again. The same moves then bring it a third time.
  void closeCycle() {
    std::size_t from = lastOccurrence();
    while (!draw()) play(moves_[from++]);
  }

  bool hasRepeated() const { return occurrencesOfLast(positions_) > 1; }

  std::optional<Draw> draw() const {
    const Position& end = positions_.back();
    if (const std::optional<Outcome> outcome = outcomeWithoutMoves(end)) {
      return outcome->winner ? std::nullopt : std::optional(Draw::Stalemate);
    }
    if (occurrencesOfLast(positions_) >= 3) return Draw::Repetition;
    if (end.halfmoveClock() >= kFiftyMovesInPlies) return Draw::FiftyMoves;
    return isDead(end) ? std::optional(Draw::DeadPosition) : std::nullopt;
  }

  /// Whether `side` was in check at each of its turns since the last position stood before.
  bool isAlwaysChecked(Side side) const {
    return std::ranges::all_of(std::span(positions_).subspan(lastOccurrence()),
                               [&](const Position& position) {
                                 return position.sideToMove() != side || position.isInCheck();
                               });
  }

 private:
  std::size_t lastOccurrence() const {
    std::size_t place = positions_.size() - 2;
    while (!positions_[place].repeats(positions_.back())) --place;
    return place;
  }

  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::size_t start_;
};

}  // namespace

std::optional<Finding> draw(const Evidence& evidence, ReasonKind kind) {
  const ReviewedMove& move = evidence.move();
  const Centipawns value = isMissed(kind) ? move.best.value : move.value();
  if (std::abs(value) > kLevel) return std::nullopt;

  Course course(evidence.history());
  for (const Move each : evidence.lineFor(kind)) {
    if (course.line().size() == kLongestWayThere) break;
    course.play(each);
    if (value == kDraw && course.hasRepeated()) course.closeCycle();
    std::optional<Draw> draw = course.draw();
    if (!draw) continue;
    const Side stronger = isMissed(kind) ? opponentOf(move.side()) : move.side();
    if (draw == Draw::Repetition && course.isAlwaysChecked(stronger)) draw = Draw::PerpetualCheck;
    const bool stalemates = draw == Draw::Stalemate && !isMissed(kind);
    Reason reason =
        evidence.reasonFrom(stalemates ? ReasonKind::AllowsStalemate : kind, course.line());
    reason.draw = draw;
    return Finding{reason};
  }
  return std::nullopt;
}

}  // namespace malpan::detect
