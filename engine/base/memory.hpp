#pragma once

#include <cstddef>
#include <cstdlib>

namespace malpan {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// An allocation that fails ends the program, so one whose size a user chose is tried first.
inline bool canAllocate(std::size_t bytes) {
  // Without `volatile`, the compiler takes the pair out.
  void* volatile trial = std::malloc(bytes + 1);
  const bool had = trial != nullptr;
  std::free(trial);
  return had;
}

}  // namespace malpan
