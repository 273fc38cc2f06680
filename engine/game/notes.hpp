#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/request.hpp"

namespace malpan {

enum class ShapeColour : std::uint8_t { Green, Red, Yellow, Blue };

/// An arrow, or a ring if both ends are one square.
struct Shape {
  Square from;
  Square to;
  ShapeColour colour;

  bool operator==(const Shape&) const = default;
};

/// From White's side.
struct Evaluation {
  /// Centipawns, or the moves to a mate.
  int value = 0;
  bool isMate = false;
  std::optional<int> depth{};

  bool operator==(const Evaluation&) const = default;
};

/// A numeric annotation glyph: 1 is "!", 2 is "?", and so on.
using Nag = std::uint8_t;
inline constexpr Nag kGoodMoveNag = 1;

/// What is said of a move and of the position that it makes.
struct Notes {
  std::string commentBefore{};
  std::string comment{};
  std::vector<Nag> nags{};
  std::vector<Shape> shapes{};
  /// What the move left its player.
  std::optional<Milliseconds> clock{};
  std::optional<Evaluation> evaluation{};
  /// Other programs' "[%name value]" commands, kept as they came.
  std::string commands{};

  bool operator==(const Notes&) const = default;
};

}  // namespace malpan
