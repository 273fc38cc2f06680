#include "tools/training/training.hpp"

#include "tools/match/flags.hpp"
#include "tools/training/data_set.hpp"
#include "tools/training/shards.hpp"

namespace malpan {
namespace {

struct TrainingPlan {
  std::string folder{};
  std::string file{};
  std::string from{};
  int positions = 0;
  LayerShape shape{.neurons = 256, .narrowNeurons = 128};
  int epochs = 6;
  /// In millionths.
  int rate = 5000;
  /// Small weights compress well, and an input that the data seldom shows stays harmless.
  int decays = 20;
  int seed = 1;

  std::string recipe() const {
    return "--positions " + std::to_string(positions) + " --neurons " +
           std::to_string(shape.neurons) + " --narrow " + std::to_string(shape.narrowNeurons) +
           " --epochs " + std::to_string(epochs) + " --rate " + std::to_string(rate) +
           " --decays " + std::to_string(decays) + " --seed " + std::to_string(seed);
  }
};

TextResult<Trainer> start(const TrainingPlan& plan) {
  Trainer trainer(plan.shape, static_cast<std::uint64_t>(plan.seed));
  if (plan.from.empty()) return trainer;
  const TextResult<Checkpoint> earlier = readCheckpoint(plan.from);
  if (!earlier) return earlier.error();
  if (earlier->trainer.model().shape() != plan.shape) {
    return plan.from + " has another shape: it was trained with " + earlier->recipe + '.';
  }
  trainer.model() = earlier->trainer.model();
  return trainer;
}

TextResult<Trainer> startOrResume(const TrainingPlan& plan) {
  if (std::error_code unreadable; !std::filesystem::exists(plan.file, unreadable)) {
    return start(plan);
  }
  TextResult<Checkpoint> saved = readCheckpoint(plan.file);
  if (!saved) return saved.error();
  if (saved->recipe == plan.recipe()) return saved.take().trainer;
  return plan.file + " was trained with " + saved->recipe + ". Choose another file.";
}

TextResult<Done> train(const TrainingPlan& plan, std::ostream& log) {
  TextResult<Trainer> started = startOrResume(plan);
  if (!started) return started.error();
  Trainer trainer = started.take();
  const TextResult<DataSet> data =
      DataSet::read(plan.folder, plan.positions, static_cast<std::uint64_t>(plan.seed));
  if (!data) return data.error();

  const int steps = plan.epochs * data->batchesInEpoch();
  while (trainer.steps() < steps) {
    std::vector<TrainingStep> epoch;
    for (int step = trainer.steps(); step < trainer.steps() + data->batchesInEpoch(); ++step) {
      const float pace = linearDecay(step, steps);
      epoch.push_back(
          {.batch = data->batch(step),
           .learningRate = static_cast<float>(plan.rate) / 1e6F * pace,
           .decay = static_cast<float>(plan.decays) * pace / static_cast<float>(steps)});
    }
    trainer.take(epoch);
    const TextResult<Done> saved = writeWhole(plan.file, plan.recipe() + '\n' + trainer.save());
    if (!saved) return saved.error();
    log << "Epoch " << trainer.steps() / data->batchesInEpoch() << " of " << plan.epochs
        << ": loss " << meanLoss(trainer.model(), data->heldOut()) << '\n'
        << std::flush;
  }
  return Done{};
}

}  // namespace

TextResult<Checkpoint> readCheckpoint(const std::string& file) {
  const std::optional<std::string> bytes = readWhole(file);
  if (!bytes) return "Cannot read " + file + '.';
  const std::size_t lineEnd = bytes->find('\n');
  std::optional<Trainer> trainer = Trainer::restore(std::string_view(*bytes).substr(lineEnd + 1));
  if (!trainer) return file + " is not a model that train_network saved.";
  return Checkpoint{.recipe = bytes->substr(0, lineEnd), .trainer = std::move(*trainer)};
}

TextResult<Done> trainNetwork(std::span<const std::string> arguments, std::ostream& log) {
  TrainingPlan plan;
  const TextResult<Done> read = readFlags(
      arguments,
      {textFlag("--data", plan.folder), textFlag("--model", plan.file),
       countFlag("--positions", plan.positions, DataSet::kFewest, 2'000'000'000),
       countFlag("--neurons", plan.shape.neurons, kNeuronBlock, kMaxNeurons),
       countFlag("--narrow", plan.shape.narrowNeurons, 0, kMaxNeurons),
       countFlag("--epochs", plan.epochs, 1, 1000), textFlag("--from", plan.from),
       countFlag("--rate", plan.rate, 1, 100'000), countFlag("--decays", plan.decays, 0, 100),
       countFlag("--seed", plan.seed, 0, 2'000'000'000)});
  if (!read) return read.error();
  if (plan.folder.empty() || plan.file.empty() || plan.positions == 0) {
    return std::string("Give --data, --positions and --model.");
  }
  if (!plan.shape.isValid()) {
    return "--neurons and --narrow each take a multiple of " + std::to_string(kNeuronBlock) +
           ", and --narrow is not the larger.";
  }
  return train(plan, log);
}

}  // namespace malpan
