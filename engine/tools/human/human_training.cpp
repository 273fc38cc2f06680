#include "tools/human/human_training.hpp"

#include <algorithm>

#include "base/checksum.hpp"
#include "cli/built_in_network.hpp"
#include "tools/human/policy_trainer.hpp"
#include "tools/match/flags.hpp"
#include "tools/training/shards.hpp"

namespace malpan {
namespace {

struct HumanTrainingPlan {
  RatedGames games{};
  std::string cache{};
  std::string model{};
  int epochs = 3;
  int rate = 3000;
  int decay = 300;
  int shard = 4000;
  int seed = 1;

  int shards() const { return (static_cast<int>(games.training.size()) + shard - 1) / shard; }

  std::span<const RatedGame> gamesOf(int number) const {
    const auto startOf = [this](int i) {
      return games.training.begin() + std::ssize(games.training) * i / shards();
    };
    return {startOf(number), startOf(number + 1)};
  }

  Pace paceAt(int round) const {
    const float left = 1 - static_cast<float>(round) / static_cast<float>(epochs * shards());
    return {.learningRate = static_cast<float>(rate) / 1e6F * left,
            .decay = static_cast<float>(decay) / 1e6F * left};
  }

  /// Named for all that decides the weights, so that only the same run is resumed.
  std::filesystem::path checkpoint() const {
    std::string recipe(builtInNetworkFile());
    for (const int number : {epochs, rate, decay, shard, seed})
      recipe += ' ' + std::to_string(number);
    for (const RatedGame& game : games.training) {
      recipe.append(reinterpret_cast<const char*>(game.moves.data()),
                    game.moves.size() * sizeof(Move));
      for (const int rating : game.ratings.values) recipe += ' ' + std::to_string(rating);
    }
    return std::filesystem::path(cache) / (std::to_string(hashOf(recipe)) + ".checkpoint");
  }
};

/// A file may be sorted by date or by player, so each shard is drawn from all of it.
void shuffleGames(std::vector<RatedGame>& games) {
  Random random(0);
  for (std::size_t left = games.size(); left > 0; --left) {
    std::swap(games[left - 1], games[random.next() % left]);
  }
}

TextResult<Done> reportEpoch(const HumanTrainingPlan& plan, const PolicyTrainer& trainer,
                             std::ostream& log) {
  const std::span<const RatedGame> games = plan.games.validation;
  const TextResult<Examples> examples =
      Examples::of(games.first(std::min<std::size_t>(games.size(), 2000)), plan.cache);
  if (!examples) return examples.error();
  const PolicyScore score = trainer.score(examples->all());
  log << "Epoch " << trainer.rounds() / plan.shards() << " of " << plan.epochs;
  if (score.examples > 0) {
    log << ": loss " << score.loss / score.examples << ", and "
        << 100.0 * score.named / score.examples << "% of moves named";
  }
  log << '\n' << std::flush;
  return Done{};
}

TextResult<Done> trainPolicy(const HumanTrainingPlan& plan, std::ostream& log) {
  const auto seed = static_cast<std::uint64_t>(plan.seed);
  const std::filesystem::path checkpoint = plan.checkpoint();
  PolicyTrainer trainer(seed);
  if (const std::optional<std::string> saved = readWhole(checkpoint);
      saved && !trainer.restore(*saved)) {
    return checkpoint.string() + " is not a checkpoint of this model. Delete it, and train again.";
  }
  while (trainer.rounds() < plan.epochs * plan.shards()) {
    const int round = trainer.rounds();
    TextResult<Examples> read = Examples::of(plan.gamesOf(round % plan.shards()), plan.cache);
    if (!read) return read.error();
    Examples examples = read.take();
    examples.shuffle(seed << 32 | static_cast<std::uint64_t>(round));
    trainer.learn(examples.all(), plan.paceAt(round), plan.paceAt(round + 1));
    if (TextResult<Done> saved = writeWhole(checkpoint, trainer.bytes()); !saved) return saved;
    if (trainer.rounds() % plan.shards() != 0) continue;
    if (TextResult<Done> reported = reportEpoch(plan, trainer, log); !reported) return reported;
  }
  TextResult<Done> written = writeWhole(plan.model, writeHumanModel(trainer.quantised()));
  // A later run may have other features, and must not take up these weights.
  if (std::error_code ignored; written) std::filesystem::remove(checkpoint, ignored);
  return written;
}

}  // namespace

TextResult<Done> trainHumanModel(std::span<const std::string> arguments, std::ostream& log) {
  HumanTrainingPlan plan;
  const TextResult<Done> read = readFlags(
      arguments, {{"--games", [&](const std::string& file) { return plan.games.add(file); }},
                  textFlag("--cache", plan.cache),
                  textFlag("--model", plan.model),
                  countFlag("--epochs", plan.epochs, 1, 1000),
                  countFlag("--rate", plan.rate, 1, 100'000),
                  countFlag("--decay", plan.decay, 0, 100'000),
                  countFlag("--shard", plan.shard, 1, 100'000),
                  countFlag("--seed", plan.seed, 0, 2'000'000'000)});
  if (!read) return read.error();
  if (plan.games.training.empty() || plan.cache.empty() || plan.model.empty()) {
    return std::string("Give --games, --cache and --model.");
  }
  shuffleGames(plan.games.training);
  return trainPolicy(plan, log);
}

}  // namespace malpan
