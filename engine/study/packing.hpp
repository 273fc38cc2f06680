#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/record.hpp"

// Positions and moves as bits, six to a letter of base64url. docs/dev/formats.md has the format.
namespace malpan {

inline constexpr std::size_t kMostPackedPlies = 63;

class Packer {
 public:
  void write(int value, int bits);
  void flag(bool value) { write(value ? 1 : 0, 1); }
  /// Without its rule set and its move counters.
  void position(const Position& position);
  void move(const Position& position, Move move);
  /// At most `kMostPackedPlies`, and no null move.
  void line(const Record& record);

  std::string text() const;

 private:
  std::vector<std::size_t> digits_;
  int count_ = 0;
};

/// Past the end there are zeros, so a reader packs what it has read again, and compares.
class Unpacker {
 public:
  explicit Unpacker(std::string_view text) : text_(text) {}

  int read(int bits);
  bool flag() { return read(1) == 1; }
  /// These three give nothing that is not legal.
  std::optional<Position> position(RuleSet rules);
  std::optional<Move> move(const Position& position);
  std::optional<Record> line(const Position& start);

 private:
  Side side() { return flag() ? Side::Black : Side::White; }

  std::string_view text_;
  std::size_t count_ = 0;
};

}  // namespace malpan
