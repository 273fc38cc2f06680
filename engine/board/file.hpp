#pragma once

#include <cassert>
#include <optional>
#include <vector>

#include "board/axis.hpp"

namespace malpan {

/// A column of the board: a is 0 and h is 7.
class File {
 public:
  constexpr explicit File(int index) : index_(index) {
    assert(index >= 0 && index < axis::kLength);
  }

  static constexpr std::optional<File> named(char letter) {
    if (letter < 'a' || letter > 'h') return std::nullopt;
    return File(letter - 'a');
  }

  constexpr int index() const { return index_; }
  constexpr char letter() const { return static_cast<char>('a' + index_); }

  constexpr int distanceTo(File other) const { return axis::distance(index_, other.index_); }

  /// Leaves out both ends and runs towards `other`.
  std::vector<File> filesBetween(File other) const { return axis::between(*this, other); }

  constexpr bool operator==(const File&) const = default;

 private:
  int index_;
};

inline constexpr File kFileA{0};
inline constexpr File kFileC{2};
inline constexpr File kFileD{3};
inline constexpr File kFileE{4};
inline constexpr File kFileF{5};
inline constexpr File kFileG{6};
inline constexpr File kFileH{7};

}  // namespace malpan
