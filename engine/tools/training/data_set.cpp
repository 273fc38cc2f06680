#include "tools/training/data_set.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "tools/training/shards.hpp"

namespace malpan {
namespace {

constexpr std::size_t kMaxHeldOut = 1'000'000;

}  // namespace

TextResult<DataSet> DataSet::read(const std::filesystem::path& folder, int positions,
                                  std::uint64_t seed) {
  TextResult<std::vector<Sample>> samples = readShards(folder, static_cast<std::size_t>(positions));
  if (!samples) return samples.error();
  return DataSet(samples.take(), seed);
}

DataSet::DataSet(std::vector<Sample> samples, std::uint64_t seed)
    : samples_(std::move(samples)), heldOut_(std::min(samples_.size() / 10, kMaxHeldOut)) {
  const std::span<Sample> learnt = std::span(samples_).subspan(heldOut_);
  Random random(seed);
  for (std::size_t i = 1; i < learnt.size(); ++i) {
    std::swap(learnt[i], learnt[random.next() % (i + 1)]);
  }
}

std::span<const Sample> DataSet::batch(int step) const {
  return std::span(samples_).subspan(
      heldOut_ + static_cast<std::size_t>(step % batchesInEpoch()) * kBatch, kBatch);
}

}  // namespace malpan
