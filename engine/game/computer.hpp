#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/random.hpp"
#include "game/record.hpp"
#include "human/move_request.hpp"
#include "human/persona.hpp"
#include "rules/outcome.hpp"
#include "search/level.hpp"

// The computer as a player: its seat and its manners. Its moves come from search/ and human/.
namespace malpan {

using Strength = std::variant<Level, Persona>;

/// A level, a rating or a character's name.
Result<Strength> readStrength(std::string_view word);

/// "level 3", "1500" or "Pip".
std::string nameOf(const Strength& strength);

void setStrength(MoveRequest& request, const Strength& strength);

struct Computer {
  Strength strength;
  Side side;
  /// The piece that it began without.
  std::optional<PieceKind> odds{};

  const Level* level() const { return std::get_if<Level>(&strength); }
  const Persona* persona() const { return std::get_if<Persona>(&strength); }
};

enum class SideChoice : std::uint8_t { White, Black, Random };

Result<SideChoice> readSideChoice(std::string_view name);
Side settle(SideChoice choice, Random& random);

/// What a game made of a search's result.
enum class Response : std::uint8_t {
  Moved,
  Resigned,
  ClaimedDraw,
  AcceptedDraw,
  DeclinedAhead,
  DeclinedEarly,
  Hinted,
};

/// `value` is what the position is worth to the computer.
Response answerDrawOffer(const Position& position, Centipawns value);

/// With the computer to move, and `value` as above.
bool resigns(const Computer& computer, const Record& record, Centipawns value);

/// One up after a win and one down after a loss, if it plays at a level.
std::optional<Level> levelAfter(const Computer& computer, const Outcome& outcome);

}  // namespace malpan
