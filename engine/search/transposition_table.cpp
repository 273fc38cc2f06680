#include "search/transposition_table.hpp"

#include <algorithm>

#include "base/memory.hpp"

namespace malpan {
namespace {

/// A mate is stored as counted from its position, and read as counted from the root.
Centipawns shiftMate(Centipawns value, int plies) {
  if (isWin(value)) return value + plies;
  return isLoss(value) ? value - plies : value;
}

}  // namespace

TranspositionTable::TranspositionTable(int megabytes)
    : capacity_(static_cast<std::size_t>(megabytes) * (kMebibyte / sizeof(Cluster))) {}

void TranspositionTable::clear(std::optional<std::uint64_t> forNodes) {
  const std::uint64_t wanted = forNodes ? *forNodes / 4 + 1024 : capacity_;
  clusters_.reserve(capacity_);
  clusters_.assign(static_cast<std::size_t>(std::min<std::uint64_t>(wanted, capacity_)), {});
  generation_ = 0;
}

TTData TranspositionTable::probe(Key key, int ply) const {
  const Cluster& cluster = clusters_[indexOf(key)];
  for (int slot = 0; slot < Cluster::kSize; ++slot) {
    if (!cluster.hasKey(slot, key)) continue;
    const TTEntry entry = cluster.entry(slot);
    return {.move = entry.move,
            .value = shiftMate(entry.value, -ply),
            .evaluation = entry.evaluation,
            .depth = entry.depth,
            .bound = entry.bound(),
            .wasPv = (entry.flags & 4) != 0};
  }
  return {};
}

void TranspositionTable::store(Key key, int ply, const TTData& data) {
  Cluster& cluster = clusters_[indexOf(key)];
  const int slot = slotFor(cluster, key);
  TTEntry entry = cluster.entry(slot);
  const bool same = cluster.hasKey(slot, key);
  if (!same || data.move != kNoMove) entry.move = data.move;
  const bool muchShallower = data.depth + 4 <= entry.depth && data.bound != Bound::Exact;
  if (!same || !muchShallower || ageOf(entry) != 0) {
    entry.value = static_cast<std::int16_t>(shiftMate(data.value, ply));
    entry.evaluation = static_cast<std::int16_t>(data.evaluation);
    entry.depth = static_cast<std::uint8_t>(data.depth);
    entry.flags = static_cast<std::uint8_t>(static_cast<int>(data.bound) | (data.wasPv ? 4 : 0) |
                                            (generation_ << 3));
  }
  cluster.set(slot, key, entry);
}

int TranspositionTable::hashfull() const {
  constexpr int kSample = 1000;
  int filled = 0;
  for (int i = 0; i < kSample; ++i) {
    const TTEntry entry =
        clusters_[static_cast<std::size_t>(i / Cluster::kSize)].entry(i % Cluster::kSize);
    if (entry.bound() != Bound::None && ageOf(entry) == 0) ++filled;
  }
  return filled;
}

int TranspositionTable::slotFor(const Cluster& cluster, Key key) const {
  int cheapest = 0;
  int least = kMaxPly * 2;
  for (int slot = 0; slot < Cluster::kSize; ++slot) {
    const TTEntry entry = cluster.entry(slot);
    if (cluster.hasKey(slot, key) || entry.bound() == Bound::None) return slot;
    if (const int worth = entry.depth - 4 * ageOf(entry); worth < least) {
      least = worth;
      cheapest = slot;
    }
  }
  return cheapest;
}

}  // namespace malpan
