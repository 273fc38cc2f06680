#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "tools/training/sample.hpp"

namespace malpan {

/// Labelled positions: the first few to check with, and the rest in a shuffled order to learn from.
class DataSet {
 public:
  static constexpr int kBatch = 8192;
  static constexpr int kFewest = 2 * kBatch;

  /// The folder's first `positions`, which must be at least `kFewest`.
  static TextResult<DataSet> read(const std::filesystem::path& folder, int positions,
                                  std::uint64_t seed);

  int batchesInEpoch() const { return static_cast<int>((samples_.size() - heldOut_) / kBatch); }
  std::span<const Sample> batch(int step) const;

  /// From other games than the batches, since the positions of one game are much alike.
  std::span<const Sample> heldOut() const { return std::span(samples_).first(heldOut_); }

 private:
  DataSet(std::vector<Sample> samples, std::uint64_t seed);

  std::vector<Sample> samples_;
  std::size_t heldOut_;
};

}  // namespace malpan
