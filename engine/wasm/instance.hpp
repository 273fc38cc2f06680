#pragma once

#include <algorithm>
#include <cmath>

#include "wasm/values.hpp"

// What all bindings share.
namespace malpan::js {

/// Every `load()` has a module instance, and so a language, of its own.
inline Language language = Language::English;

inline val refuse(const Error& error) { return failure(language, error); }

/// A fraction or NaN becomes -1, which no caller accepts; a huge number stays huge.
inline int toCount(double number) {
  if (number != std::floor(number)) return -1;
  return static_cast<int>(std::clamp(number, -1.0, 1e9));
}

}  // namespace malpan::js
