#include "human/human_player.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/random.hpp"
#include "human/style.hpp"
#include "human/temperament.hpp"
#include "search/see.hpp"
#include "search/time_manager.hpp"
#include "search/zobrist.hpp"

namespace malpan {
namespace {

constexpr Centipawns kWonGame = 400;
constexpr int kMostSecondThoughts = 8;
constexpr std::uint64_t kTechniqueNodes = 20'000;

/// Win% in hundredths, and a point more for each pawn, so that a won game is still worth care.
int outlookAt(Centipawns value) {
  const Centipawns lead = std::min(std::abs(value), 2000);
  const auto chance = static_cast<int>(10'000 * kFullOdds / (kFullOdds + oddsAt(15 * lead)));
  return (chance - 5000 + lead) * (value < 0 ? -1 : 1);
}

/// How seldom two such players would agree, in per cent.
int difficultyOf(std::span<const PredictedMove> moves) {
  const Odds total = totalOdds(moves);
  Odds agreement = 0;
  for (const PredictedMove& move : moves) agreement += move.odds * 100 / total * move.odds;
  return 100 - static_cast<int>(agreement / total);
}

/// The searches of one move. They share the request's limits, and a table that starts empty.
class Glances {
 public:
  Glances(Searcher& searcher, const SearchRequest& request, const SearchListener& listener)
      : searcher_(searcher),
        request_(request),
        listener_(listener),
        allowed_(request.limits.moveTime) {
    if (const std::optional<Clock>& clock = request.limits.clock) {
      const Milliseconds hard = timeLimitsFor(*clock).hard;
      allowed_ = std::min(allowed_.value_or(hard), hard);
    }
    searcher_.startAfresh(kTechniqueNodes);
  }

  /// With no move, at all of them.
  SearchReport at(std::optional<Move> move, std::uint64_t nodes, int depth = kMaxDepth) {
    const Limits& limits = request_.limits;
    SearchRequest glance{.start = request_.start,
                         .moves = request_.moves,
                         .limits = {.depth = std::clamp(depth, 1, limits.depth.value_or(kMaxDepth)),
                                    .nodes = std::min(nodes, limits.nodes.value_or(nodes))},
                         .candidates = move ? std::vector{*move} : request_.candidates};
    if (allowed_) glance.limits.moveTime = *allowed_ - elapsed();
    SearchReport report = searcher_.search(glance);
    report.nodes = nodes_ += report.nodes;
    report.time = elapsed();
    return report;
  }

  bool areOver() const {
    return (allowed_ && elapsed() >= *allowed_) ||
           nodes_ >= request_.limits.nodes.value_or(nodes_ + 1) ||
           (listener_.onProgress && !listener_.onProgress(nodes_));
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  Milliseconds elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - started_);
  }

  Searcher& searcher_;
  const SearchRequest& request_;
  const SearchListener& listener_;
  std::optional<Milliseconds> allowed_;
  TimeManager::Instant started_ = std::chrono::steady_clock::now();
  std::uint64_t nodes_ = 0;
};

/// One player's thoughts about one move.
class Deliberation {
 public:
  Deliberation(Persona persona, const Position& position, std::uint64_t seed)
      : persona_(persona),
        temperament_(temperamentAt(persona.rating())),
        position_(position),
        // The counter is there so that a repeated position need not get the same answer.
        random_(Random(seed).next() ^
                (Zobrist(position).key() + static_cast<std::uint64_t>(position.halfmoveClock()))) {}

  HumanMove choose(std::vector<PredictedMove> moves, std::optional<Move> prepared,
                   Glances& glances) {
    const int difficulty = difficultyOf(moves);
    const auto nodes = static_cast<std::uint64_t>(temperament_.nodes * (40 + difficulty) / 100);
    if (prepared) return {glances.at(prepared, nodes), thinkingTime(0, 0)};
    SearchReport best = glances.at(std::nullopt, nodes);
    if (mustGetOnWithIt(best.lines.front().value)) {
      return {glances.at(std::nullopt, kTechniqueNodes), thinkingTime(difficulty / 2, 0)};
    }

    weigh(moves);
    int thoughts = 0;
    for (; thoughts < kMostSecondThoughts && !moves.empty(); ++thoughts) {
      const Move move = takeOne(moves);
      if (move == best.bestMove()) break;
      const SearchReport tried = glances.at(move, nodes, best.depth);
      if (settlesFor(tried.lines.front(), best.lines.front())) {
        return {tried, thinkingTime(difficulty, thoughts)};
      }
      if (glances.areOver()) break;
    }
    best.nodes = glances.nodes();
    return {best, thinkingTime(difficulty, thoughts)};
  }

 private:
  bool hasOnlyPawns(Side side) const {
    return !(position_.board().of(side) - position_.board().of(PieceKind::Pawn)).several();
  }
  bool facesOnlyPawns() const { return hasOnlyPawns(opponentOf(position_.sideToMove())); }

  /// The model knows no plans, and would wander in a won ending. The weak may do so for a while,
  /// but not in a pawn ending, where the way back can be through a repetition.
  bool mustGetOnWithIt(Centipawns value) const {
    int patience = 24;
    if (facesOnlyPawns()) {
      const int forRating = 2 + (Persona::kHighestRating - persona_.rating()) / 125;
      patience = hasOnlyPawns(position_.sideToMove()) ? 0 : forRating;
    }
    return value >= kWonGame && position_.halfmoveClock() >= patience;
  }

  /// A mate that it has in hand must stay one.
  bool throwsAwayEnding(Centipawns tried, Centipawns best) const {
    if (!facesOnlyPawns() || best < kWonGame) return false;
    return isWin(best) ? !isWin(tried) : tried < kWonGame;
  }

  void weigh(std::span<PredictedMove> moves) const {
    for (PredictedMove& move : moves) {
      move.odds = oddsAt(std::min(move.shortfall, 1 << 20) * temperament_.sharpness / 100);
    }
    if (const Character* character = persona_.character()) {
      applyStyle(character->style, position_, moves);
    }
  }

  Move takeOne(std::vector<PredictedMove>& moves) {
    auto lot = static_cast<Odds>(random_.next() % static_cast<std::uint64_t>(totalOdds(moves)));
    auto drawn = moves.begin();
    for (; lot >= drawn->odds; ++drawn) lot -= drawn->odds;
    const Move move = drawn->move;
    moves.erase(drawn);
    return move;
  }

  bool settlesFor(const PvLine& tried, const PvLine& best) {
    constexpr Centipawns kPiece = kSeeValues[PieceKind::Knight];
    const Move obvious = best.moves.front();
    const bool queenHangs =
        position_.board().of(PieceKind::Queen).contains(obvious.to()) &&
        seeAtLeast(position_, obvious, kSeeValues[PieceKind::Queen] - kSeeValues[PieceKind::Rook]);
    if (queenHangs && !isWin(tried.value) && tried.value < best.value - kPiece / 2) return false;
    if (throwsAwayEnding(tried.value, best.value)) return false;

    const int loss = std::max(outlookAt(best.value) - outlookAt(tried.value), 0);
    const Odds doubt = Odds{loss} * temperament_.care * HumanModel::kLogitUnit / 100'000;
    return static_cast<Odds>(random_.next() % kFullOdds) < oddsAt(static_cast<int>(doubt));
  }

  Milliseconds thinkingTime(int difficulty, int secondThoughts) {
    // The first moves are known, however many there are to choose from.
    const int pace = std::min(position_.moveNumber() + 2, 12) * (75 + random_.below(51));
    return Milliseconds(400 + (difficulty * difficulty / 4 + 600 * std::min(secondThoughts, 3)) *
                                  pace / 1200);
  }

  Persona persona_;
  Temperament temperament_;
  const Position& position_;
  Random random_;
};

}  // namespace

HumanMove playLike(Persona persona, const HumanModel& model, Searcher& searcher,
                   const SearchRequest& request, const SearchListener& listener) {
  Glances glances(searcher, request, listener);
  const std::vector<Position> positions = positionsAlong(request.start, request.moves);
  const GameHistory history{.positions = positions, .moves = request.moves};
  std::vector<PredictedMove> moves = predict(model, searcher.network(), history, persona.rating());
  std::erase_if(moves, [&wanted = request.candidates](const PredictedMove& each) {
    return !wanted.empty() && std::ranges::count(wanted, each.move) == 0;
  });
  // In one game of five, a character tries something else.
  const Character* character = Random(request.seed).below(5) < 4 ? persona.character() : nullptr;
  const std::optional<Move> prepared =
      character != nullptr ? repertoireMove(*character, history, moves) : std::nullopt;

  const HumanMove chosen =
      moves.empty()
          ? HumanMove{.report = glances.at(std::nullopt, 1)}
          : Deliberation(persona, history.current(), request.seed).choose(moves, prepared, glances);
  searcher.forget();
  if (listener.onDepth && !moves.empty()) listener.onDepth(chosen.report);
  return chosen;
}

}  // namespace malpan
