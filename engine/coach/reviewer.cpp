#include "coach/reviewer.hpp"

#include <algorithm>

#include "coach/explainer.hpp"
#include "rules/causes.hpp"
#include "rules/outcome.hpp"

namespace malpan {
namespace {

/// Every position gets a shallow search. Those round a doubtful move then share a second budget.
constexpr std::uint64_t kShallowNodes = 25'000;
constexpr std::uint64_t kMaxDeepNodes = 200'000;
constexpr std::uint64_t kDeepNodesPerPly = 30'000;
constexpr std::size_t kFewestPliesBudgeted = 60;
constexpr Percent kDoubtfulLoss = 3.5;
constexpr std::size_t kLongestBestLine = 6;

constexpr double kShallowPassDone = 0.45;
constexpr double kDeepPassDone = 0.9;

class Reviewer {
 public:
  Reviewer(const Record& record, std::size_t skipped, Searcher& searcher,
           const ReviewListener& listener)
      : moves_(record.moves()),
        positions_(positionsAlong(record.start(), moves_)),
        analyses_(positions_.size()),
        first_(skipped),
        searcher_(searcher),
        listener_(listener) {}

  Result<std::vector<ReviewedMove>> run() {
    std::vector<ReviewedMove> reviewed;
    if (first_ >= moves_.size()) return reviewed;
    searcher_.forget();
    if (!shallowPass() || !deepPass()) return Error{cause::kStopped};
    for (std::size_t ply = first_; ply < moves_.size(); ++ply) {
      ReviewedMove move = moveAt(ply);
      explain(move, analyses_[ply + 1].line.moves,
              [&](std::span<const Move> more, auto nodes) { return search(ply, more, nodes); });
      move.best.moves.resize(std::min(move.best.moves.size(), kLongestBestLine));
      reviewed.push_back(std::move(move));
      if (!report(kDeepPassDone, 1, reviewed.size(), count())) return Error{cause::kStopped};
    }
    return reviewed;
  }

 private:
  struct Analysis {
    PvLine line;
    bool isDeep = false;
  };

  std::size_t count() const { return moves_.size() - first_; }

  bool report(double from, double to, std::size_t done, std::size_t total) const {
    const double part = static_cast<double>(done) / static_cast<double>(std::max(done, total));
    return !listener_ || listener_(from + (to - from) * part);
  }

  /// Backwards, so that the table already knows how each move of the game turns out.
  bool shallowPass() {
    for (std::size_t ply = moves_.size() + 1; ply-- > first_;) {
      analyse(ply, kShallowNodes);
      if (!report(0, kShallowPassDone, moves_.size() + 1 - ply, count() + 1)) return false;
    }
    return true;
  }

  /// No move is marked on a shallow search. A deep one can cast doubt on the moves on either side.
  bool deepPass() {
    std::size_t expected = 0;
    for (std::size_t ply = first_; ply <= moves_.size(); ++ply)
      expected += needsDeepSearch(ply) ? 1U : 0U;
    const std::uint64_t budget = kDeepNodesPerPly * std::max(count(), kFewestPliesBudgeted);
    const std::uint64_t nodes = std::min(kMaxDeepNodes, budget / (expected + expected / 4 + 1));

    std::size_t done = 0;
    for (std::size_t ply = moves_.size() + 1; ply-- > first_;) {
      if (!needsDeepSearch(ply)) continue;
      analyse(ply, nodes);
      if (ply < moves_.size() && judge(moveAt(ply))) {
        // The game's move has been searched a ply further on, and so must its rival be.
        search(ply, std::span(analyses_[ply].line.moves).first(1), nodes / 2);
        analyse(ply, nodes / 2);
      }
      analyses_[ply].isDeep = true;
      if (!report(kShallowPassDone, kDeepPassDone, ++done, expected)) return false;
      ply = std::min(ply + 2, moves_.size() + 1);
    }
    return true;
  }

  bool needsDeepSearch(std::size_t ply) const {
    if (analyses_[ply].isDeep) return false;
    return count() == 1 || (ply < moves_.size() && isDoubtful(ply)) ||
           (ply > first_ && isDoubtful(ply - 1));
  }

  /// The engine's own choice is doubtful too, if it turns out worse than it looked.
  bool isDoubtful(std::size_t ply) const {
    const ReviewedMove move = moveAt(ply);
    return winChance(move.best.value) - winChance(move.value()) >= kDoubtfulLoss || judge(move) ||
           squandersLead(move);
  }

  ReviewedMove moveAt(std::size_t ply) const {
    ReviewedMove move{.ply = {positions_[ply], moves_[ply]},
                      .best = analyses_[ply].line,
                      .reply = analyses_[ply + 1].line.value};
    // Before a mate or a stalemate, only a null move can have been recorded.
    if (move.best.moves.empty()) move.best.moves.push_back(kNoMove);
    return move;
  }

  void analyse(std::size_t ply, std::uint64_t nodes) {
    PvLine line = search(ply, {}, nodes);
    if (!line.moves.empty() && canClaimDraw(ply)) {
      line.value = ply == moves_.size() ? kDraw : std::max(line.value, kDraw);
    }
    if (ply < moves_.size() && moves_[ply] != kNoMove) {
      // The game's own move may have turned out better than anything that the search saw.
      const PvLine& replies = analyses_[ply + 1].line;
      if (valueOfMove(replies.value) >= line.value) {
        line = {.value = valueOfMove(replies.value), .moves = {moves_[ply]}};
        for (const Move move :
             std::span(replies.moves).first(std::min<std::size_t>(replies.moves.size(), kMaxPly))) {
          line.moves.push_back(move);
        }
      }
    }
    analyses_[ply].line = std::move(line);
  }

  /// The earliest position that the one at `ply` could repeat.
  std::size_t horizonOf(std::size_t ply) const {
    const int reversible = std::min(positions_[ply].halfmoveClock(), kFiftyMovesInPlies);
    std::size_t from = ply;
    while (from > 0 && static_cast<int>(ply - from) < reversible && moves_[from - 1] != kNoMove) {
      --from;
    }
    return from;
  }

  bool canClaimDraw(std::size_t ply) const {
    int occurrences = 0;
    for (std::size_t earlier = horizonOf(ply); earlier <= ply; ++earlier) {
      occurrences += static_cast<int>(positions_[earlier].repeats(positions_[ply]));
    }
    return !drawClaims(positions_[ply], occurrences).empty();
  }

  PvLine search(std::size_t ply, std::span<const Move> more, std::uint64_t nodes) {
    const std::size_t from = horizonOf(ply);
    SearchRequest request{.start = positions_[from], .limits = {.nodes = nodes}};
    for (std::size_t each = from; each < ply; ++each) request.moves.push_back(moves_[each]);
    for (const Move move : more) request.moves.push_back(move);
    return searcher_.search(request).lines.front();
  }

  std::vector<Move> moves_;
  std::vector<Position> positions_;
  /// One for each position, for its side to move.
  std::vector<Analysis> analyses_;
  std::size_t first_;
  Searcher& searcher_;
  const ReviewListener& listener_;
};

}  // namespace

Result<std::vector<ReviewedMove>> reviewGame(const Record& record, std::size_t skipped,
                                             Searcher& searcher, const ReviewListener& listener) {
  return Reviewer(record, skipped, searcher, listener).run();
}

}  // namespace malpan
