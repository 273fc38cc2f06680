#include "coach/reviewer.hpp"

#include <algorithm>
#include <cmath>

#include "coach/book.hpp"
#include "coach/explainer.hpp"
#include "coach/game_search.hpp"
#include "coach/praise.hpp"
#include "rules/causes.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

/// Each pass looks at fewer positions, for longer: all; those round a doubtful move; and those
/// round one that is near the line between an inaccuracy and a mistake.
enum class Pass : std::uint8_t { Shallow, Middle, Deep };

constexpr std::uint64_t kShallowNodes = 12'000;
constexpr std::uint64_t kMiddleNodes = 28'000;
constexpr std::uint64_t kMostDeepNodes = 240'000;
/// The deep pass gets what is left of this, after the others and the explanations.
constexpr std::uint64_t kNodesPerPly = 50'000;
constexpr std::uint64_t kNodesToExplain = 35'000;
constexpr std::size_t kFewestPliesBudgeted = 60;
/// A deep review has so many times the nodes in each pass.
constexpr std::uint64_t kDeepEffort = 8;
constexpr std::uint64_t kNodesBetweenReports = 65'536;
constexpr Percent kDoubtfulLoss = 3.5;
constexpr Percent kNearMistake = 4;

/// How much is done when each pass begins, and then the explanations.
constexpr std::array kProgress{0.0, 0.25, 0.5, 0.85, 1.0};

class Reviewer {
 public:
  Reviewer(const Record& record, const ReviewOptions& options, Searcher& searcher,
           const ReviewListener& listener)
      : game_(record, searcher, options.isDeep ? listenerOfSearches() : SearchListener{}),
        analyses_(game_.plies() + 1),
        options_(options),
        first_(options.skipped),
        effort_(options.isDeep ? kDeepEffort : 1),
        listener_(listener) {
    for (std::size_t ply = first_; ply < game_.plies(); ++ply) {
      const auto [position, played] = game_.plyAt(ply);
      analyses_[ply].isBook = played != kNoMove && isInBook(options_.book, position.after(played));
    }
  }

  Result<std::vector<ReviewedMove>> run() {
    std::vector<ReviewedMove> reviewed;
    if (first_ >= game_.plies()) return reviewed;
    if (!make(Pass::Shallow, effort_ * kShallowNodes) ||
        !make(Pass::Middle, effort_ * kMiddleNodes) || !make(Pass::Deep, deepNodes())) {
      return Error{cause::kStopped};
    }
    for (std::size_t ply = first_; ply < game_.plies(); ++ply) {
      ReviewedMove move = moveAt(ply);
      explain(move, game_, ply, repliesTo(ply));
      move.book = move.book && !move.judgement;
      move.isDeep = options_.isDeep;
      reviewed.push_back(std::move(move));
      if (!report(3, reviewed.size(), count() + 1)) return Error{cause::kStopped};
    }
    // Last, so that what is found wrong does not depend on the players' ratings.
    for (std::size_t i = 0; i < reviewed.size(); ++i) {
      const Peers peers{options_.humanModel, options_.ratings[reviewed[i].side()]};
      if (reviewed[i].judgement >= Judgement::Mistake)
        reviewed[i].foundByPeers =
            shareChoosing(reviewed[i].best.moves[0], game_, first_ + i, peers);
      reviewed[i].praise =
          praiseOf(reviewed[i], i > 0 ? &reviewed[i - 1] : nullptr, game_, first_ + i, peers);
      if (!report(3, count() + (i + 1) / count(), count() + 1)) return Error{cause::kStopped};
    }
    return reviewed;
  }

 private:
  struct Analysis {
    PvLine line;
    std::optional<Pass> pass;
    bool isBook = false;
  };

  std::size_t count() const { return game_.plies() - first_; }

  /// A deep search takes seconds, and a host takes that much silence for a crash.
  SearchListener listenerOfSearches() {
    return {.onProgress = [this, heardAt = std::uint64_t{0}](std::uint64_t nodes) mutable {
      // Each search counts from zero, which wraps round to a large difference.
      if (nodes - heardAt < kNodesBetweenReports) return !isStopped_;
      heardAt = nodes;
      return tell();
    }};
  }

  bool tell() {
    isStopped_ = isStopped_ || (listener_ && !listener_(done_));
    return !isStopped_;
  }

  bool report(std::size_t stage, std::size_t done, std::size_t total) {
    const double part = static_cast<double>(done) / static_cast<double>(std::max(done, total));
    done_ = kProgress[stage] * (1 - part) + kProgress[stage + 1] * part;
    return tell();
  }

  std::size_t countNeeding(Pass pass) const {
    std::size_t needing = 0;
    for (std::size_t ply = first_; ply <= game_.plies(); ++ply)
      needing += needs(pass, ply) ? 1U : 0U;
    return needing;
  }

  std::uint64_t deepNodes() const {
    std::uint64_t owed = spent_;
    for (std::size_t ply = first_; ply < game_.plies(); ++ply) {
      const ReviewedMove move = moveAt(ply);
      if (judge(move) || isCareless(move)) owed += kNodesToExplain;
    }
    const std::uint64_t budget = effort_ * kNodesPerPly * std::max(count(), kFewestPliesBudgeted);
    const std::size_t needing = countNeeding(Pass::Deep);
    return std::clamp((budget - std::min(owed, budget)) / (needing + needing / 5 + 1),
                      effort_ * kMiddleNodes, effort_ * kMostDeepNodes);
  }

  /// Backwards, so that the table already knows how each move of the game turns out. A search can
  /// cast doubt on the move after it, so the pass then steps back.
  bool make(Pass pass, std::uint64_t nodes) {
    const std::size_t expected = countNeeding(pass);
    std::size_t done = 0;
    for (std::size_t ply = game_.plies() + 1; ply-- > first_;) {
      if (!needs(pass, ply)) continue;
      if (pass == Pass::Deep && ply < game_.plies() && isInDoubt(pass, ply)) {
        analyseWithRival(ply, nodes);
      } else {
        analyse(ply, nodes);
      }
      analyses_[ply].pass = pass;
      if (!report(static_cast<std::size_t>(pass), ++done, expected)) return false;
      ply = std::min(ply + 2, game_.plies() + 1);
    }
    return true;
  }

  bool needs(Pass pass, std::size_t ply) const {
    if (analyses_[ply].pass >= pass) return false;
    if (pass == Pass::Shallow || count() == 1) return true;
    return (ply < game_.plies() && isInDoubt(pass, ply)) ||
           (ply > first_ && isInDoubt(pass, ply - 1));
  }

  /// The engine's own choice is in doubt too, if it turns out worse than it looked.
  bool isInDoubt(Pass pass, std::size_t ply) const {
    const ReviewedMove move = moveAt(ply);
    const Percent loss = winChance(move.best.value) - winChance(move.value());
    if (pass == Pass::Deep) return std::abs(loss - kMistakeLoss) < kNearMistake;
    return loss >= kDoubtfulLoss || judge(move) || isCareless(move);
  }

  ReviewedMove moveAt(std::size_t ply) const {
    ReviewedMove move{.ply = game_.plyAt(ply),
                      .best = analyses_[ply].line,
                      .reply = analyses_[ply + 1].line.value,
                      .book = analyses_[ply].isBook};
    // Before a mate or a stalemate, only a null move can have been recorded.
    if (move.best.moves.empty()) move.best.moves.push_back(kNoMove);
    return move;
  }

  void analyse(std::size_t ply, std::uint64_t nodes) {
    spent_ += nodes;
    PvLine line = game_.searchSteadily(ply, nodes);
    if (ply < game_.plies() && game_.plyAt(ply).move != kNoMove) {
      const auto [position, played] = game_.plyAt(ply);
      const PvLine known = lineOfGameMove(ply);
      // The game's own move may have turned out worse than this search saw, or better.
      if (line.moves[0] == played && countMoves(position) > 1 &&
          winChance(line.value) - winChance(known.value) >= kMistakeLoss) {
        spent_ += nodes;
        line = game_.searchOthers(ply, nodes);
      }
      if (known.value >= line.value) line = known;
    }
    if (!line.moves.empty() && game_.canClaimDraw(ply)) {
      line.value = ply == game_.plies() ? kDraw : std::max(line.value, kDraw);
    }
    analyses_[ply].line = std::move(line);
  }

  /// The game's move has been searched a ply further on, and so must its rival be.
  void analyseWithRival(std::size_t ply, std::uint64_t nodes) {
    analyse(ply, nodes / 2);
    if (moveAt(ply).isBlameless()) return;
    game_.search(ply, std::span(analyses_[ply].line.moves).first(1), nodes / 2);
    analyse(ply, nodes / 4);
  }

  /// The game's own moves for as long as they are about as good as the best, since the player has
  /// seen those, and then the search's.
  std::vector<Move> repliesTo(std::size_t ply) const {
    constexpr Centipawns kAboutAsGood = 50;
    constexpr std::size_t kMostPlies = 6;
    std::vector<Move> replies;
    while (++ply < game_.plies() && replies.size() < kMostPlies) {
      const ReviewedMove move = moveAt(ply);
      if (move.ply.move == kNoMove || move.best.value - move.value() > kAboutAsGood) break;
      replies.push_back(move.ply.move);
    }
    for (const Move move : analyses_[ply].line.moves) replies.push_back(move);
    return replies;
  }

  PvLine lineOfGameMove(std::size_t ply) const {
    const PvLine& replies = analyses_[ply + 1].line;
    PvLine line{.value = valueOfMove(replies.value), .moves = {game_.plyAt(ply).move}};
    for (const Move move : replies.moves) {
      if (line.moves.size() < kMaxPly) line.moves.push_back(move);
    }
    return line;
  }

  GameSearch game_;
  /// One for each position, for its side to move.
  std::vector<Analysis> analyses_;
  const ReviewOptions& options_;
  std::size_t first_;
  std::uint64_t effort_;
  const ReviewListener& listener_;
  std::uint64_t spent_ = 0;
  double done_ = 0;
  bool isStopped_ = false;
};

}  // namespace

Result<std::vector<ReviewedMove>> reviewGame(const Record& record, const ReviewOptions& options,
                                             Searcher& searcher, const ReviewListener& listener) {
  searcher.forget();
  return Reviewer(record, options, searcher, listener).run();
}

}  // namespace malpan
