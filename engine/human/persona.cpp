#include "human/persona.hpp"

#include <array>

#include "base/text.hpp"
#include "human/causes.hpp"

namespace malpan {
namespace {

constexpr std::array<Character, 12> kCharacters{{
    {"pip", 400, Style::Pawns, "e2e3,d7d6,e7e6"},
    {"dash", 600, Style::Queen, "e2e4d1h5f1c4,d7d5d8d5,e7e6d8f6"},
    {"chomp", 800, Style::Trades, "e2e4d2d4,e7e5,d7d5"},
    {"hopper", 1000, Style::Knights, "g1f3b1c3,g8f6,g8f6b8c6"},
    {"shell", 1200, Style::Quiet, "d2d4c1f4e2e3g1f3,e7e6d7d5,d7d5e7e6"},
    {"spark", 1350, Style::Attack, "e2e4f2f4g1f3,e7e5,f7f5g8f6"},
    {"cog", 1500, Style::Plain, "e2e4g1f3f1c4,e7e5b8c6,d7d5c7c6"},
    {"drift", 1650, Style::Quiet, "c2c4g2g3f1g2,g7g6f8g7,g7g6f8g7"},
    {"anvil", 1800, Style::Trades, "d2d4c2c4,c7c6d7d5,d7d5e7e6"},
    {"blaze", 2000, Style::Attack, "e2e4g1f3d2d4,c7c5d7d6,g8f6g7g6f8g7"},
    {"clamp", 2200, Style::Pawns, "d2d4c2c4b1c3,e7e6d7d5,g8f6c7c5"},
    {"sage", 2400, Style::Plain, "e2e4g1f3f1b5,e7e5b8c6g8f6,g8f6e7e6f8b4"},
}};

}  // namespace

std::span<const Character> allCharacters() { return kCharacters; }

Result<Persona> Persona::rated(int rating) {
  if (rating < kLowestRating || rating > kHighestRating) return Error{cause::kBadRating};
  return Persona(rating, nullptr);
}

Result<Persona> Persona::named(std::string_view name) {
  Error error{cause::kUnknownCharacter, {.input = std::string(name)}};
  for (const Character& character : kCharacters) {
    if (toLower(name) == character.name) return Persona(character.rating, &character);
    error.facts.choices.emplace_back(character.name);
  }
  return error;
}

}  // namespace malpan
