#pragma once

#include <cstdint>
#include <string_view>

#include "base/random.hpp"
#include "rules/outcome.hpp"
#include "search/level.hpp"

// The computer as a player: its seat and its manners. Its moves come from search/.
namespace malpan {

struct Computer {
  Level level;
  Side side;
};

enum class SideChoice : std::uint8_t { White, Black, Random };

Result<SideChoice> readSideChoice(std::string_view name);
Side settle(SideChoice choice, Random& random);

/// What a game made of a search's result.
enum class Response : std::uint8_t {
  Moved,
  ClaimedDraw,
  AcceptedDraw,
  DeclinedAhead,
  DeclinedEarly,
  Hinted,
};

/// `value` is what the position is worth to the computer.
Response answerDrawOffer(const Position& position, Centipawns value);

/// One up after a win and one down after a loss.
Level levelAfter(const Computer& computer, const Outcome& outcome);

}  // namespace malpan
