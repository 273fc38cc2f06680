#include "tools/training/quantising.hpp"

#include <cmath>

#include "nnue/accumulator.hpp"
#include "tools/match/flags.hpp"
#include "tools/training/data_set.hpp"
#include "tools/training/shards.hpp"
#include "tools/training/training.hpp"

namespace malpan {
namespace {

/// At this, the largest weight that the trainer allows still fits a byte.
constexpr int kFinestCeiling = 64;

struct QuantisingPlan {
  std::string model{};
  std::string folder{};
  std::string network{};
  int positions = 0;
  int ceiling = kFinestCeiling;
  int steps = 6000;
  int seed = 1;
};

void roundNeuron(Model& model, int neuron, float ceiling) {
  for (int row = 0; row <= Model::kBiasRow; ++row) {
    float& weight = model.row(row)[neuron];
    weight = std::round(weight * ceiling) / ceiling;
  }
}

void settle(Trainer& trainer, const DataSet& data, const QuantisingPlan& plan) {
  constexpr float kFirstRate = 0.0005F;
  const int neurons = trainer.model().neurons();
  int step = 0;
  for (int rounded = 1; rounded <= neurons; ++rounded) {
    roundNeuron(trainer.model(), rounded - 1, static_cast<float>(plan.ceiling));
    std::vector<TrainingStep> steps;
    for (; step < plan.steps * rounded / neurons; ++step) {
      steps.push_back({.batch = data.batch(step),
                       .learningRate = kFirstRate * linearDecay(step, plan.steps),
                       .frozenNeurons = rounded});
    }
    trainer.take(steps);
  }
}

Network networkOf(const Model& model, int ceiling) {
  const int neurons = model.neurons();
  const auto scale = [&]<class Whole>(std::vector<Whole>& wholes, int row, int count, float unit) {
    for (int i = 0; i < count; ++i) {
      wholes.push_back(
          static_cast<Whole>(std::lround(model.row(row + i / neurons)[i % neurons] * unit)));
    }
  };
  Network network{.neurons = neurons, .ceiling = ceiling};
  scale(network.inputWeights, 0, kInputs * neurons, static_cast<float>(ceiling));
  scale(network.biases, Model::kBiasRow, neurons, static_cast<float>(ceiling));
  scale(network.outputWeights, Model::kFirstOutputRow, 2 * kOutputBuckets * neurons, kOutputUnit);
  scale(network.outputBiases, Model::kOutputBiasRow, kOutputBuckets, kOutputUnit);
  return network;
}

/// By the search's own arithmetic, which shows that it agrees with the trainer's.
double lossOf(const Network& network, std::span<const Sample> samples) {
  const Kernels kernels = fastestKernels();
  Accumulator accumulator;
  double sum = 0;
  for (const Sample& sample : samples) {
    accumulator.refresh(network, kernels, sample.board());
    sum += lossAt(static_cast<float>(accumulator.output(network, kernels, Side::White)), sample);
  }
  return sum / static_cast<double>(samples.size());
}

TextResult<Done> quantise(const QuantisingPlan& plan, std::ostream& log) {
  TextResult<Checkpoint> saved = readCheckpoint(plan.model);
  if (!saved) return saved.error();
  Trainer trainer = saved.take().trainer;
  const TextResult<DataSet> data =
      DataSet::read(plan.folder, plan.positions, static_cast<std::uint64_t>(plan.seed));
  if (!data) return data.error();

  log << "The model's loss: " << trainer.model().lossOn(data->heldOut()) << '\n' << std::flush;
  settle(trainer, *data, plan);
  const Network network = networkOf(trainer.model(), plan.ceiling);
  log << "The network's loss: " << lossOf(network, data->heldOut()) << '\n';
  return writeWhole(plan.network, writeNetwork(network));
}

}  // namespace

TextResult<Done> quantiseNetwork(std::span<const std::string> arguments, std::ostream& log) {
  QuantisingPlan plan;
  const TextResult<Done> read = readFlags(
      arguments, {textFlag("--model", plan.model), textFlag("--data", plan.folder),
                  textFlag("--network", plan.network),
                  countFlag("--positions", plan.positions, DataSet::kFewest, 2'000'000'000),
                  countFlag("--ceiling", plan.ceiling, 1, kFinestCeiling),
                  countFlag("--steps", plan.steps, 0, 1'000'000),
                  countFlag("--seed", plan.seed, 0, 2'000'000'000)});
  if (!read) return read.error();
  if (plan.model.empty() || plan.folder.empty() || plan.network.empty() || plan.positions == 0) {
    return std::string("Give --model, --data, --positions and --network.");
  }
  return quantise(plan, log);
}

}  // namespace malpan
