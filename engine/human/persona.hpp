#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "rules/error.hpp"

namespace malpan {

/// Of the moves that lose nothing, those that a character prefers.
enum class Style : std::uint8_t { Plain, Pawns, Queen, Knights, Trades, Quiet, Attack };

struct Character {
  /// In lower case. It is public, and stored with games.
  const char* name;
  int rating;
  Style style;
  /// Its own first moves in UCI, with no spaces: as White, against 1. e4, and against the rest.
  /// Commas divide the three.
  const char* repertoire;
};

/// From the weakest up.
std::span<const Character> allCharacters();

/// Whom the computer plays like: anybody of a rating, on lichess's scale, or a character.
class Persona {
 public:
  static constexpr int kLowestRating = 400;
  static constexpr int kHighestRating = 2400;

  static Result<Persona> rated(int rating);
  /// The case does not matter.
  static Result<Persona> named(std::string_view name);

  int rating() const { return rating_; }
  /// Null for a plain rating.
  const Character* character() const { return character_; }

  bool operator==(const Persona&) const = default;

 private:
  Persona(int rating, const Character* character) : rating_(rating), character_(character) {}

  int rating_;
  const Character* character_;
};

}  // namespace malpan
