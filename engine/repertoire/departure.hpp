#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "game/record.hpp"
#include "repertoire/repertoire.hpp"

namespace malpan {

enum class DepartureKind : std::uint8_t {
  Player,    // The player had a move prepared, and played another.
  Opponent,  // The opponent's move has no answer, where others have.
  LineEnd,   // The opponent went on where the line ends.
  GameEnd,   // The game was over first.
};

inline constexpr std::array<std::string_view, 4> kDepartureNames{"player", "opponent", "lineEnd",
                                                                 "gameEnd"};

constexpr std::string_view nameOf(DepartureKind kind) {
  return kDepartureNames[static_cast<std::size_t>(kind)];
}

struct Departure {
  DepartureKind kind;
  /// How many were played before the move that left.
  std::size_t plies;
  /// What the player had prepared instead.
  std::optional<Move> prepared{};
};

/// Where a game left the repertoire for good, so one that transposes back has not left it yet.
/// Nothing for an empty repertoire, or a game that does not begin as standard chess does.
std::optional<Departure> departureOf(const Repertoire& repertoire, const Record& game);

}  // namespace malpan
