#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/centipawns.hpp"
#include "search/keys.hpp"

namespace malpan {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What a search found out about one position.
struct Finding {
  /// Keys can collide, so it is played only if the generator also makes it.
  Move move = kNoMove;
  Centipawns value = 0;
  Centipawns evaluation = 0;
  int depth = 0;
  Bound bound = Bound::None;
  bool wasPv = false;

  bool isKnown() const { return bound != Bound::None; }

  /// Whether it proves which side of `threshold` the true value lies on.
  bool settles(Centipawns threshold) const {
    return bound == Bound::Exact || bound == (value >= threshold ? Bound::Lower : Bound::Upper);
  }
};

/// The transposition table. Its size is fixed, and it takes its memory when first cleared.
class Table {
 public:
  explicit Table(int megabytes);

  /// Empties it. A search of few nodes is given only a part, which is quicker to empty.
  void clear(std::optional<std::uint64_t> forNodes = std::nullopt);

  /// Marks what it holds as older than what follows.
  void age() { generation_ = (generation_ + 1) % kGenerations; }

  Finding find(Key key, int ply) const;
  void store(Key key, int ply, const Finding& finding);
  void prefetch(Key key) const { __builtin_prefetch(&buckets_[indexOf(key)]); }

  /// How much of it the current search has filled, in thousandths.
  int fullness() const;

 private:
  static constexpr int kGenerations = 32;

  struct Entry {
    std::uint16_t check = 0;
    Move move = kNoMove;
    std::int16_t value = 0;
    std::int16_t evaluation = 0;
    std::uint8_t depth = 0;
    /// Two bits of bound, one of `wasPv` and five of generation.
    std::uint8_t marks = 0;

    Bound bound() const { return static_cast<Bound>(marks & 3); }
    bool holds(Key key) const {
      return check == static_cast<std::uint16_t>(key) && bound() != Bound::None;
    }
  };

  struct alignas(32) Bucket {
    std::array<Entry, 3> entries;
  };

  std::size_t indexOf(Key key) const {
    return static_cast<std::size_t>(((key >> 32) * buckets_.size()) >> 32);
  }
  int ageOf(const Entry& entry) const {
    return (generation_ - (entry.marks >> 3) + kGenerations) % kGenerations;
  }
  Entry& slotFor(Key key);

  std::size_t capacity_;
  std::vector<Bucket> buckets_;
  int generation_ = 0;
};

}  // namespace malpan
