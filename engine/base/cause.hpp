#pragma once

#include <string_view>

namespace malpan {

/// Why something was refused or changed. Each folder lists its own in its `causes.hpp`.
struct Cause {
  /// Its key in locales/*/engine.json.
  const char* name;
  /// What programs test for. Causes may be split or reworded; their codes stay.
  const char* code;

  friend bool operator==(Cause a, Cause b) { return std::string_view(a.name) == b.name; }
};

}  // namespace malpan
