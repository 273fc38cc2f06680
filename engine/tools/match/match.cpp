#include "tools/match/match.hpp"

#include <fstream>
#include <iomanip>
#include <mutex>
#include <thread>

#include "pgn/writer.hpp"
#include "tools/match/contest.hpp"
#include "tools/match/openings.hpp"

namespace malpan {
namespace {

std::string pgnBetween(const Game& game, const std::string& white, const std::string& black) {
  PgnGame pgn = pgnOf(game);
  static_cast<void>(pgn.setTag("White", white));
  static_cast<void>(pgn.setTag("Black", black));
  return writePgn(pgn);
}

GameScore scoreFor(Side side, const std::optional<Outcome>& outcome) {
  if (!outcome || !outcome->winner) return GameScore::Draw;
  return outcome->winner == side ? GameScore::Win : GameScore::Loss;
}

class Match {
 public:
  Match(const MatchPlan& plan, const std::vector<Position>& openings, std::ostream& pgn,
        std::ostream& progress)
      : plan_(plan), openings_(openings), pgn_(pgn), progress_(progress) {}

  /// One thread's share: it takes pairs of games until none is left.
  void work() {
    std::array players{Player(plan_.engines[0]), Player(plan_.engines[1])};
    while (const std::optional<std::size_t> pair = takePair()) {
      Random random(static_cast<std::uint64_t>(plan_.seed) << 32 | *pair);
      const Position& opening = openings_[*pair % openings_.size()];
      auto& [first, second] = players;
      const TextResult<Game> asWhite = playGame(plan_, opening, {{&first, &second}}, random);
      record(asWhite, asWhite ? playGame(plan_, opening, {{&second, &first}}, random) : asWhite);
    }
    const std::scoped_lock lock(mutex_);
    for (std::size_t i = 0; i < stats_.size(); ++i) stats_[i].add(players[i].stats);
  }

  TextResult<bool> report(std::ostream& output) const {
    if (!failure_.empty()) return failure_;
    printScore(output);
    if (const std::optional<Sprt>& test = plan_.sprt) {
      const double chosen = verdict_ == SprtVerdict::Elo1 ? test->elo1 : test->elo0;
      output << "  SPRT: ";
      if (verdict_ == SprtVerdict::Open) {
        output << "undecided";
      } else {
        output << "accepts " << chosen << " Elo";
      }
      output << ", log likelihood ratio " << score_.evidence(*test) << '\n';
    }
    for (std::size_t i = 0; i < stats_.size(); ++i) {
      const EngineStats& stats = stats_[i];
      if (plan_.engines[i].command == "random") continue;
      output << "  " << plan_.engines[i].name << ": " << stats.moves << " moves, mean "
             << stats.totalTime / std::max(stats.moves, 1) << " ms, longest " << stats.longestTime
             << " ms; overruns " << stats.overruns << ", illegal moves " << stats.illegalMoves
             << ", unanswered " << stats.disconnects << '\n';
    }
    return stats_[0].isClean();
  }

 private:
  std::optional<std::size_t> takePair() {
    const std::scoped_lock lock(mutex_);
    const bool allTaken = 2 * pairsTaken_ >= static_cast<std::size_t>(plan_.games);
    if (allTaken || verdict_ != SprtVerdict::Open || !failure_.empty()) return std::nullopt;
    return pairsTaken_++;
  }

  void record(const TextResult<Game>& asWhite, const TextResult<Game>& asBlack) {
    constexpr int kGamesBetweenLines = 20;
    const std::scoped_lock lock(mutex_);
    if (!asBlack) {
      failure_ = asBlack.error();
      return;
    }
    const std::string& first = plan_.engines[0].name;
    const std::string& second = plan_.engines[1].name;
    pgn_ << pgnBetween(*asWhite, first, second) << "\n\n"
         << pgnBetween(*asBlack, second, first) << "\n\n"
         << std::flush;
    score_.addPair(scoreFor(Side::White, asWhite->outcome()),
                   scoreFor(Side::Black, asBlack->outcome()));
    if (plan_.sprt && verdict_ == SprtVerdict::Open) verdict_ = score_.verdict(*plan_.sprt);
    if (score_.games() % kGamesBetweenLines == 0 && score_.games() < plan_.games) {
      printScore(progress_);
    }
  }

  void printScore(std::ostream& stream) const {
    const EloEstimate estimate = score_.elo();
    stream << std::fixed << plan_.engines[0].name << " against " << plan_.engines[1].name << ": +"
           << score_.count(GameScore::Win) << " =" << score_.count(GameScore::Draw) << " -"
           << score_.count(GameScore::Loss) << " in " << score_.games() << " games, "
           << std::setprecision(1) << 100 * score_.share() << "%, Elo " << std::setprecision(0)
           << std::showpos << estimate.elo << " (95%: " << estimate.low << " to " << estimate.high
           << ")\n"
           << std::noshowpos << std::setprecision(1) << std::flush;
  }

  const MatchPlan& plan_;
  const std::vector<Position>& openings_;
  std::ostream& pgn_;
  std::ostream& progress_;

  std::mutex mutex_;
  std::size_t pairsTaken_ = 0;
  MatchScore score_;
  SprtVerdict verdict_ = SprtVerdict::Open;
  std::array<EngineStats, 2> stats_;
  std::string failure_;
};

}  // namespace

TextResult<bool> runMatch(const MatchPlan& plan, std::ostream& output, std::ostream& progress) {
  Random random(static_cast<std::uint64_t>(plan.seed));
  const TextResult<std::vector<Position>> openings =
      plan.openings.empty() ? generateOpenings(plan.rules, plan.games / 2, random)
                            : readOpenings(plan.openings, plan.rules, random);
  if (!openings) return openings.error();
  std::ofstream pgn;
  if (!plan.pgn.empty()) pgn.open(plan.pgn);
  if (!pgn) return "Cannot write " + plan.pgn + '.';

  Match match(plan, *openings, pgn, progress);
  std::vector<std::thread> threads(static_cast<std::size_t>(plan.concurrency));
  for (std::thread& thread : threads) thread = std::thread([&match] { match.work(); });
  for (std::thread& thread : threads) thread.join();
  return match.report(output);
}

}  // namespace malpan
