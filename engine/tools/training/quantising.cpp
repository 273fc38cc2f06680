#include "tools/training/quantising.hpp"

#include <cmath>

#include "nnue/accumulator.hpp"
#include "tools/match/flags.hpp"
#include "tools/training/data_set.hpp"
#include "tools/training/shards.hpp"
#include "tools/training/training.hpp"

namespace malpan {
namespace {

struct QuantisingPlan {
  std::string model{};
  std::string folder{};
  std::string network{};
  int positions = 0;
  int ceiling = kFinestCeiling;
  int steps = 5000;
  int seed = 1;
};

void roundBlock(Model& model, int block, float ceiling) {
  for (float& weight : std::span(model.at(block * kNeuronBlock), kNeuronBlock)) {
    weight = std::round(weight * ceiling) / ceiling;
  }
}

/// Rounds the input weights a few blocks at a time, and trains the rest to make up for it.
void settle(Trainer& trainer, const DataSet& data, const QuantisingPlan& plan) {
  constexpr float kFirstRate = 0.00015F;
  constexpr int kRounds = 100;
  std::vector<int> blocks(static_cast<std::size_t>(trainer.model().biasesAt() / kNeuronBlock));
  Random random(static_cast<std::uint64_t>(plan.seed));
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    blocks[i] = static_cast<int>(i);
    std::swap(blocks[i], blocks[random.next() % (i + 1)]);
  }
  std::size_t rounded = 0;
  for (int round = 1, step = 0; round <= kRounds; ++round) {
    for (; rounded < blocks.size() * static_cast<std::size_t>(round) / kRounds; ++rounded) {
      roundBlock(trainer.model(), blocks[rounded], static_cast<float>(plan.ceiling));
      trainer.freeze(blocks[rounded]);
    }
    std::vector<TrainingStep> steps;
    for (; step < plan.steps * round / kRounds; ++step) {
      steps.push_back(
          {.batch = data.batch(step), .learningRate = kFirstRate * linearDecay(step, plan.steps)});
    }
    trainer.take(steps);
  }
}

Network networkOf(const Model& model, int ceiling) {
  const auto set = []<class Whole>(Whole& whole, float value) {
    whole = static_cast<Whole>(std::lround(value));
  };
  Network network(model.shape(), ceiling);
  const float* next = model.at(0);
  const std::span inputWeights(network.inputWeights.begin(),
                               network.inputWeights.begin() + model.biasesAt());
  for (std::int8_t& weight : inputWeights) set(weight, *next++ * static_cast<float>(ceiling));
  for (std::int16_t& bias : network.biases) set(bias, *next++ * static_cast<float>(ceiling));

  auto bias = network.hiddenBiases.begin();
  auto weight = network.outputWeights.begin();
  for (int bucket = 0; bucket < kOutputBuckets; ++bucket) {
    for (int hidden = 0; hidden < kHidden; ++hidden) {
      const bool skips = hidden == kSkip;
      for (int product = 0; product < model.shape().neurons; ++product) {
        set(network.hiddenWeights[network.placeOf(bucket, product, hidden)],
            model.hiddenWeight(bucket, product, hidden) *
                (skips ? kOutputUnit : kHiddenWeightUnit));
      }
      set(*bias++,
          model.at(model.hiddenBiasesAt(bucket))[hidden] * (skips ? kOutputUnit : kHiddenUnit));
      if (!skips) set(*weight++, model.at(model.outputWeightsAt(bucket))[hidden] * kOutputUnit);
    }
  }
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

  log << "The model's loss: " << meanLoss(trainer.model(), data->heldOut()) << '\n' << std::flush;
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
