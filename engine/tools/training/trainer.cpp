#include "tools/training/trainer.hpp"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <cstring>
#include <memory>
#include <thread>

#include "tools/training/backpropagation.hpp"

namespace malpan {
namespace {

constexpr float kLargestLaterWeight = 8;
/// Large enough to slow the inputs that the data seldom shows, which would otherwise follow noise.
constexpr float kEpsilon = 5e-7F;

struct Header {
  LayerShape shape;
  int steps;
};

}  // namespace

double meanLoss(const Model& model, std::span<const Sample> samples) {
  const Snapshot weights(model);
  return std::make_unique<Backpropagation>(weights)->run(samples) /
         static_cast<double>(samples.size());
}

Trainer::Trainer(LayerShape shape, std::uint64_t seed)
    : model_(shape),
      firstMoments_(shape),
      secondMoments_(shape),
      gradients_{Model(shape), Model(shape)},
      frozen_(static_cast<std::size_t>(model_.biasesAt() / kNeuronBlock)) {
  Random random(seed);
  model_.randomise(random);
}

std::optional<Trainer> Trainer::restore(std::string_view bytes) {
  Header header{};
  if (bytes.size() < sizeof header) return std::nullopt;
  std::memcpy(&header, bytes.data(), sizeof header);
  bytes.remove_prefix(sizeof header);
  if (!header.shape.isValid()) return std::nullopt;
  Trainer trainer(header.shape, 0);
  trainer.steps_ = header.steps;
  const std::size_t size = trainer.model_.values().size_bytes();
  if (bytes.size() != 3 * size) return std::nullopt;
  for (Model* part : {&trainer.model_, &trainer.firstMoments_, &trainer.secondMoments_}) {
    std::memcpy(part->at(0), bytes.data(), size);
    bytes.remove_prefix(size);
  }
  return trainer;
}

std::string Trainer::save() const {
  const Header header{.shape = model_.shape(), .steps = steps_};
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  for (const Model* part : {&model_, &firstMoments_, &secondMoments_}) {
    bytes.append(reinterpret_cast<const char*>(part->at(0)), part->values().size_bytes());
  }
  return bytes;
}

void Trainer::take(std::span<const TrainingStep> steps) {
  // About half of the work of an update lies before it.
  constexpr int kSplit = kInputs / 2;
  Snapshot weights(model_);
  std::barrier both(2);
  const auto work = [&](std::size_t thread) {
    const auto backpropagation = std::make_unique<Backpropagation>(weights);
    int taken = steps_;
    for (TrainingStep step : steps) {
      const std::size_t half = step.batch.size() / 2;
      backpropagation->run(step.batch.subspan(thread * half, half), &gradients_[thread]);
      both.arrive_and_wait();
      // A slow start stands in for Adam's correction of its young averages.
      step.learningRate *= std::min(1.0F, static_cast<float>(++taken) / 500);
      const int end = thread == 0 ? kSplit : kInputs;
      for (int input = thread == 0 ? 0 : kSplit; input < end; ++input) {
        updateInput(input, step);
        weights.copyInput(model_, input);
      }
      if (thread == 1) {
        updateLaterLayers(step);
        weights.copyInput(model_, Snapshot::kBiasInput);
        for (int bucket = 0; bucket < kOutputBuckets; ++bucket) weights.copyBucket(model_, bucket);
      }
      both.arrive_and_wait();
    }
  };
  std::thread other(work, 1);
  work(0);
  other.join();
  steps_ += static_cast<int>(steps.size());
}

void Trainer::updateInput(int input, const TrainingStep& step) {
  const LayerShape shape = model_.shape();
  const float largest = static_cast<float>(largestWeightOf(input)) / kFinestCeiling;
  for (int first = shape.offsetOf(input); first < shape.offsetOf(input + 1);
       first += kNeuronBlock) {
    if (frozen_[static_cast<std::size_t>(first / kNeuronBlock)]) continue;
    update(first, first + kNeuronBlock, step, largest);
  }
}

void Trainer::updateLaterLayers(const TrainingStep& step) {
  const int own = model_.hiddenWeightsAt(0);
  const int shared = model_.hiddenWeightsAt(Model::kFactoriser);
  const int size = model_.hiddenWeightsAt(1) - own;
  float* ofShared = gradients_[0].at(shared);
  for (int first = own; first < shared; first += size) {
    const float* ours = gradients_[0].at(first);
    const float* theirs = gradients_[1].at(first);
    for (int i = 0; i < size; ++i) ofShared[i] += ours[i] + theirs[i];
  }

  // A bucket keeps only what its own data insists on.
  const auto scaled = [&step](float rate, float decay) {
    return TrainingStep{step.batch, step.learningRate * rate, step.decay * decay};
  };
  update(model_.biasesAt(), own, scaled(1, 0), kLargestLaterWeight);
  update(own, shared, scaled(0.25F, 2), kLargestLaterWeight);
  update(shared, shared + size, scaled(0.5F, 0.25F), kLargestLaterWeight);
  update(shared + size, static_cast<int>(model_.values().size()), scaled(0.5F, 0),
         kLargestLaterWeight);
}

void Trainer::update(int first, int end, const TrainingStep& step, float largest) {
  const float perSample = 1 / static_cast<float>(step.batch.size());
  const float kept = 1 - step.decay;
  const float learningRate = step.learningRate;
  float* weights = model_.at(0);
  float* means = firstMoments_.at(0);
  float* squares = secondMoments_.at(0);
  for (int i = first; i < end; i += kLanes) {
    // The small constant keeps the averages of unused inputs from the slow, subnormal numbers.
    Floats gradient = Floats{} + 1e-15F;
    for (Model& part : gradients_) {
      gradient += loadFloats(part.at(i)) * perSample;
      storeLanes(part.at(i), Floats{});
    }
    Floats mean = loadFloats(means + i);
    Floats square = loadFloats(squares + i);
    mean += 0.1F * (gradient - mean);
    square += 0.002F * (gradient * gradient - square);
    const Floats moved =
        loadFloats(weights + i) * kept - learningRate * mean / (squareRoots(square) + kEpsilon);
    storeLanes(means + i, mean);
    storeLanes(squares + i, square);
    storeLanes(weights + i, clampLanes(moved, -largest, largest));
  }
}

}  // namespace malpan
