#include "tools/training/trainer.hpp"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <cstring>
#include <thread>

#include "nnue/network.hpp"

namespace malpan {
namespace {

/// Small weights compress well, and an input that the data seldom shows stays harmless.
constexpr float kWeightDecay = 0.025F;

constexpr float kLargestInputWeight = 1.98F;

}  // namespace

Trainer::Trainer(int neurons, std::uint64_t seed)
    : model_(neurons),
      firstMoments_(neurons),
      secondMoments_(neurons),
      gradients_{Model(neurons), Model(neurons)} {
  Random random(seed);
  model_.randomise(random);
}

std::optional<Trainer> Trainer::restore(std::string_view bytes) {
  for (int neurons = kNeuronBlock; neurons <= kMaxNeurons; neurons += kNeuronBlock) {
    const std::size_t rowBytes = static_cast<std::size_t>(neurons) * sizeof(float);
    if (bytes.size() != rowBytes * Model::kRows * 3 + sizeof steps_) continue;
    Trainer trainer(neurons, 0);
    for (Model* part : {&trainer.model_, &trainer.firstMoments_, &trainer.secondMoments_}) {
      for (int row = 0; row < Model::kRows; ++row, bytes.remove_prefix(rowBytes)) {
        std::memcpy(part->row(row), bytes.data(), rowBytes);
      }
    }
    std::memcpy(&trainer.steps_, bytes.data(), sizeof steps_);
    return trainer;
  }
  return std::nullopt;
}

std::string Trainer::save() const {
  std::string bytes;
  for (const Model* part : {&model_, &firstMoments_, &secondMoments_}) {
    for (int row = 0; row < Model::kRows; ++row) {
      bytes.append(reinterpret_cast<const char*>(part->row(row)),
                   static_cast<std::size_t>(part->neurons()) * sizeof(float));
    }
  }
  return bytes.append(reinterpret_cast<const char*>(&steps_), sizeof steps_);
}

void Trainer::take(std::span<const TrainingStep> steps) {
  std::barrier both(2);
  const auto work = [&](int thread) {
    int taken = steps_;
    for (const TrainingStep& step : steps) {
      const std::size_t half = step.batch.size() / 2;
      const auto share = static_cast<std::size_t>(thread);
      model_.addGradients(step.batch.subspan(share * half, half), gradients_[share]);
      both.arrive_and_wait();
      // A slow start stands in for Adam's correction of its young averages.
      const float learningRate =
          step.learningRate * std::min(1.0F, static_cast<float>(++taken) / 500);
      for (int row = thread * Model::kRows / 2; row < (thread + 1) * Model::kRows / 2; ++row) {
        updateRow(row, step, learningRate);
      }
      both.arrive_and_wait();
    }
  };
  std::thread other(work, 1);
  work(0);
  other.join();
  steps_ += static_cast<int>(steps.size());
}

void Trainer::updateRow(int row, const TrainingStep& step, float learningRate) {
  const int neurons = model_.neurons();
  const bool feedsNeurons = row <= Model::kBiasRow;
  const float largest = feedsNeurons ? kLargestInputWeight : kLargestOutputWeight / kOutputUnit;
  const float kept = row < Model::kBiasRow ? 1 - learningRate * kWeightDecay : 1;
  const float perSample = 1 / static_cast<float>(step.batch.size());
  float* weights = model_.row(row);
  float* means = firstMoments_.row(row);
  float* squares = secondMoments_.row(row);
  float* first = gradients_[0].row(row);
  float* second = gradients_[1].row(row);
  for (int i = feedsNeurons ? step.frozenNeurons : 0; i < neurons; ++i) {
    // The small constant keeps the averages of unused inputs from the slow, subnormal numbers.
    const float gradient = (first[i] + second[i]) * perSample + 1e-15F;
    const float mean = means[i] + 0.1F * (gradient - means[i]);
    const float square = squares[i] + 0.002F * (gradient * gradient - squares[i]);
    const float moved = weights[i] * kept - learningRate * mean / (std::sqrt(square) + 1e-8F);
    means[i] = mean;
    squares[i] = square;
    weights[i] = std::min(std::max(moved, -largest), largest);
  }
  std::fill_n(first, neurons, 0.0F);
  std::fill_n(second, neurons, 0.0F);
}

}  // namespace malpan
