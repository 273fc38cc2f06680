#include "tools/human/figures.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <map>

#include "base/random.hpp"
#include "cli/built_in_network.hpp"
#include "coach/review.hpp"
#include "human/human_player.hpp"
#include "human/prediction.hpp"
#include "messages/wording.hpp"
#include "notation/move_writer.hpp"
#include "tools/human/judge.hpp"
#include "tools/human/rated_games.hpp"
#include "tools/match/flags.hpp"
#include "tools/training/shards.hpp"

namespace malpan {
namespace {

constexpr std::size_t kFirstMeasuredPly = 10;
constexpr std::array<std::string_view, 3> kBandNames{"Under 1200", "1200 to 1800", "Over 1800"};

struct FiguresPlan {
  RatedGames games{};
  std::string part = "test";
  std::string model{};
  std::string engine{};
  std::string cache{};
  int sample = 4000;
  int depth = 10;
};

struct Choice {
  const RatedGame* game;
  std::size_t ply;
  int rating;

  Move played() const { return game->moves[ply]; }
  std::span<const Move> before() const { return std::span(game->moves).first(ply); }
  std::size_t band() const { return (rating >= 1200 ? 1U : 0U) + (rating > 1800 ? 1U : 0U); }
};

/// Means by row and column, each in the order of its first use.
class MeanTable {
 public:
  void add(std::string_view row, std::string_view column, double value) {
    auto& [sum, count] = cells_[{placeOf(rows_, row), placeOf(columns_, column)}];
    sum += value;
    ++count;
  }
  void addShare(std::string_view row, std::string_view column, bool holds) {
    add(row, column, holds ? 100 : 0);
  }

  void print(std::string_view title, std::ostream& log) {
    log << '\n' << title << "\n| | Count";
    for (const std::string& column : columns_) log << " | " << column;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      log << " |\n| " << rows_[row] << " | " << cells_[{row, 0}].second;
      for (std::size_t column = 0; column < columns_.size(); ++column) {
        const auto [sum, count] = cells_[{row, column}];
        log << " | " << std::fixed << std::setprecision(2) << sum / count;
      }
    }
    log << " |\n" << std::flush;
  }

 private:
  static std::size_t placeOf(std::vector<std::string>& names, std::string_view name) {
    if (std::ranges::find(names, name) == names.end()) names.emplace_back(name);
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  }

  std::vector<std::string> rows_;
  std::vector<std::string> columns_;
  std::map<std::pair<std::size_t, std::size_t>, std::pair<double, int>> cells_;
};

/// Band by band, and within each in an order drawn at random.
std::vector<Choice> choicesIn(std::span<const RatedGame> games) {
  std::vector<Choice> choices;
  Random random(1);
  for (const RatedGame& game : games) {
    for (std::size_t ply = kFirstMeasuredPly; ply < game.moves.size(); ++ply) {
      const Side first = game.start.sideToMove();
      choices.push_back({&game, ply, game.ratings[ply % 2 == 0 ? first : opponentOf(first)]});
      std::swap(choices.back(), choices[random.next() % choices.size()]);
    }
  }
  std::ranges::stable_sort(choices, {}, &Choice::band);
  return choices;
}

std::vector<PredictedMove> predictionFor(const HumanModel& model, const Choice& choice,
                                         bool withMoves = true) {
  const std::vector<Position> positions = positionsAlong(choice.game->start, choice.before());
  const GameHistory history{.positions = positions, .moves = choice.before()};
  return predict(model, builtInNetwork().get(), withMoves ? history : history.lastPlies(0),
                 choice.rating);
}

void printPredictions(const HumanModel& model, std::span<const Choice> choices, std::ostream& log) {
  MeanTable named;
  MeanTable calibration;
  for (const Choice& choice : choices) {
    const std::vector<PredictedMove> moves = predictionFor(model, choice);
    const Move fromFen = predictionFor(model, choice, false).front().move;
    for (const std::string_view row : {std::string_view("All"), kBandNames[choice.band()]}) {
      named.addShare(row, "The model", moves.front().move == choice.played());
      named.addShare(row, "With a FEN alone", fromFen == choice.played());
    }
    const auto total = static_cast<double>(totalOdds(moves));
    for (const PredictedMove& move : moves) {
      const double percent = 100 * static_cast<double>(move.odds) / total;
      for (const int given : {10, 30, 60, 90}) {
        if (std::abs(percent - given) > 2.5) continue;
        calibration.addShare(std::to_string(given) + "%", "Played", move.move == choice.played());
      }
    }
  }
  named.print("Moves named, in per cent", log);
  calibration.print("Moves given a probability, within 2.5 points", log);
}

/// The model, the levels and the opponent beside an outside engine, on the same positions.
class Comparison {
 public:
  Comparison(const HumanModel& model, const FiguresPlan& plan)
      : model_(model), depth_(plan.depth), judge_(plan.engine, plan.depth, plan.cache) {}

  TextResult<Done> add(const Choice& choice) {
    SearchRequest request{.start = choice.game->start,
                          .moves = {choice.before().begin(), choice.before().end()},
                          .seed = ++seed_};
    const Position position = request.root();
    const std::string_view band = kBandNames[choice.band()];
    const Persona persona =
        *Persona::rated(std::clamp(choice.rating, Persona::kLowestRating, Persona::kHighestRating));
    const Move ours = playLike(persona, model_, searcher_, request).report.lines.front().moves[0];
    for (const auto& [who, move] : {std::pair("People", choice.played()), {"Opponent", ours}}) {
      const TextResult<Percent> loss = judge_.lossOf(position, move);
      if (!loss) return loss.error();
      errors_.add(band, who + std::string(": Win% lost"), *loss);
      errors_.addShare(band, who + std::string(": blunders"), *loss >= kBlunderLoss);
    }

    named_.addShare(band, "The model", predictionFor(model_, choice)[0].move == choice.played());
    for (const int depth : {1, depth_}) {
      const TextResult<Judge::Opinion> opinion = judge_.opinionOf(position, depth);
      if (!opinion) return opinion.error();
      named_.addShare(band, "The engine, depth " + std::to_string(depth),
                      opinion->move == writeUci(choice.played(), position.rules()));
    }
    for (const int level : {2, 5, 7, 9}) {
      request.level = *Level::numbered(level);
      named_.addShare(band, "Level " + std::to_string(level),
                      searcher_.search(request).bestMove() == choice.played());
    }
    return Done{};
  }

  TextResult<Done> finish(std::ostream& log) {
    named_.print("Moves named in a sample, in per cent", log);
    errors_.print("Errors in that sample: for each move, and in per cent", log);
    return judge_.save();
  }

 private:
  const HumanModel& model_;
  int depth_;
  Judge judge_;
  Searcher searcher_{1, builtInNetwork().get()};
  std::uint64_t seed_ = 0;
  MeanTable named_;
  MeanTable errors_;
};

TextResult<Done> measure(const FiguresPlan& plan, std::ostream& log) {
  const Result<HumanModel> model =
      plan.model.empty() ? builtInHumanModel() : readHumanModel(readWhole(plan.model).value_or(""));
  if (!model) return plan.model + ": " + say(english(), model.error());
  const std::vector<RatedGame>& games =
      plan.part == "test" ? plan.games.test : plan.games.validation;
  const std::vector<Choice> choices = choicesIn(games);
  if (choices.empty())
    return std::string("No game of eleven plies is held out. Give more --games.");
  log << games.size() << " games are held out.\n";
  printPredictions(*model, choices, log);
  if (plan.engine.empty()) return Done{};

  Comparison comparison(*model, plan);
  std::array<int, kBandNames.size()> taken{};
  for (const Choice& choice : choices) {
    if (taken[choice.band()]++ >= plan.sample) continue;
    if (TextResult<Done> added = comparison.add(choice); !added) return added;
  }
  return comparison.finish(log);
}

}  // namespace

TextResult<Done> measureHumanModel(std::span<const std::string> arguments, std::ostream& log) {
  FiguresPlan plan;
  const TextResult<Done> read = readFlags(
      arguments, {{"--games", [&](const std::string& file) { return plan.games.add(file); }},
                  textFlag("--part", plan.part),
                  textFlag("--model", plan.model),
                  textFlag("--engine", plan.engine),
                  textFlag("--cache", plan.cache),
                  countFlag("--sample", plan.sample, 1, 1'000'000),
                  countFlag("--depth", plan.depth, 1, 30)});
  if (!read) return read.error();
  if (plan.part != "test" && plan.part != "validation") {
    return std::string("--part is test or validation.");
  }
  return measure(plan, log);
}

}  // namespace malpan
