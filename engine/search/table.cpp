#include "search/table.hpp"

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

Table::Table(int megabytes)
    : capacity_(static_cast<std::size_t>(megabytes) * (kMegabyte / sizeof(Bucket))) {}

void Table::clear(std::optional<std::uint64_t> forNodes) {
  const std::uint64_t wanted = forNodes ? *forNodes / 4 + 1024 : capacity_;
  buckets_.reserve(capacity_);
  buckets_.assign(static_cast<std::size_t>(std::min<std::uint64_t>(wanted, capacity_)), {});
  generation_ = 0;
}

Finding Table::find(Key key, int ply) const {
  for (const Entry& entry : buckets_[indexOf(key)].entries) {
    if (!entry.holds(key)) continue;
    return {.move = entry.move,
            .value = shiftMate(entry.value, -ply),
            .evaluation = entry.evaluation,
            .depth = entry.depth,
            .bound = entry.bound(),
            .wasPv = (entry.marks & 4) != 0};
  }
  return {};
}

void Table::store(Key key, int ply, const Finding& finding) {
  Entry& entry = slotFor(key);
  const bool same = entry.holds(key);
  if (!same || finding.move != kNoMove) entry.move = finding.move;
  const bool muchShallower = finding.depth + 4 <= entry.depth && finding.bound != Bound::Exact;
  if (same && muchShallower && ageOf(entry) == 0) return;

  entry.check = static_cast<std::uint16_t>(key);
  entry.value = static_cast<std::int16_t>(shiftMate(finding.value, ply));
  entry.evaluation = static_cast<std::int16_t>(finding.evaluation);
  entry.depth = static_cast<std::uint8_t>(finding.depth);
  entry.marks = static_cast<std::uint8_t>(static_cast<int>(finding.bound) |
                                          (finding.wasPv ? 4 : 0) | (generation_ << 3));
}

int Table::fullness() const {
  constexpr int kSample = 1000;
  int filled = 0;
  for (std::size_t i = 0; i < kSample; ++i) {
    const Entry& entry = buckets_[i / 3].entries[i % 3];
    if (entry.bound() != Bound::None && ageOf(entry) == 0) ++filled;
  }
  return filled;
}

Table::Entry& Table::slotFor(Key key) {
  const auto worth = [this](const Entry& entry) { return entry.depth - 4 * ageOf(entry); };
  auto& entries = buckets_[indexOf(key)].entries;
  Entry* least = entries.data();
  for (Entry& entry : entries) {
    if (entry.holds(key) || entry.bound() == Bound::None) return entry;
    if (worth(entry) < worth(*least)) least = &entry;
  }
  return *least;
}

}  // namespace malpan
