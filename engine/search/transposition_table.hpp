#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/int_array.hpp"
#include "search/centipawns.hpp"
#include "search/zobrist.hpp"

namespace malpan {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// An entry, unpacked.
struct TTData {
  /// Keys can collide, so it is played only if the generator also makes it.
  Move move = kNoMove;
  Centipawns value = 0;
  Centipawns evaluation = 0;
  int depth = 0;
  Bound bound = Bound::None;
  bool wasPv = false;

  bool isHit() const { return bound != Bound::None; }

  /// Whether it proves which side of `threshold` the true value lies on.
  bool cutsOff(Centipawns threshold) const {
    return bound == Bound::Exact || bound == (value >= threshold ? Bound::Lower : Bound::Upper);
  }
};

/// Its size is fixed, and it takes its memory when first cleared.
class TranspositionTable {
 public:
  explicit TranspositionTable(int megabytes);

  /// Empties it. A search of few nodes is given only a part, which is quicker to empty.
  void clear(std::optional<std::uint64_t> forNodes = std::nullopt);

  /// Marks what it holds as older than what follows.
  void newSearch() { generation_ = (generation_ + 1) % kGenerations; }

  TTData probe(Key key, int ply) const;
  void store(Key key, int ply, const TTData& data);
  /// For a position that it does not hold, so that it is evaluated only once.
  void storeEvaluation(Key key, Centipawns evaluation) {
    store(key, 0, {.value = -kLargestEvaluation, .evaluation = evaluation, .bound = Bound::Lower});
  }
  void prefetch(Key key) const { __builtin_prefetch(&clusters_[indexOf(key)]); }

  /// How much of it the current search has filled, in thousandths.
  int hashfull() const;

 private:
  static constexpr int kGenerations = 32;

  struct TTEntry {
    Move move = kNoMove;
    std::int16_t value = 0;
    std::int16_t evaluation = 0;
    std::uint8_t depth = 0;
    /// Two bits of bound, one of `wasPv` and five of generation.
    std::uint8_t flags = 0;

    Bound bound() const { return static_cast<Bound>(flags & 3); }
  };

  /// Threads share it with no lock. An entry is read and written whole, but may then belong to
  /// another key, which is no worse than a collision.
  struct alignas(32) Cluster {
    static constexpr int kSize = 3;

    TTEntry entry(int slot) const {
      return std::bit_cast<TTEntry>(__atomic_load_n(&entries[slot], __ATOMIC_RELAXED));
    }
    bool hasKey(int slot, Key key) const {
      return __atomic_load_n(&keys[slot], __ATOMIC_RELAXED) == static_cast<std::uint16_t>(key);
    }
    void set(int slot, Key key, TTEntry entry) {
      __atomic_store_n(&entries[slot], std::bit_cast<std::uint64_t>(entry), __ATOMIC_RELAXED);
      __atomic_store_n(&keys[slot], static_cast<std::uint16_t>(key), __ATOMIC_RELAXED);
    }

    IntArray<std::uint64_t, kSize> entries;
    IntArray<std::uint16_t, kSize> keys;
  };

  std::size_t indexOf(Key key) const {
    return static_cast<std::size_t>(((key >> 32) * clusters_.size()) >> 32);
  }
  int ageOf(const TTEntry& entry) const {
    return (generation_ - (entry.flags >> 3) + kGenerations) % kGenerations;
  }
  int slotFor(const Cluster& cluster, Key key) const;

  std::size_t capacity_;
  std::vector<Cluster> clusters_;
  int generation_ = 0;
};

}  // namespace malpan
