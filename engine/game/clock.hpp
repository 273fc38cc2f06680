#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "search/request.hpp"

namespace malpan {

/// One player's time.
struct TimeControl {
  Milliseconds initial{};
  Milliseconds increment{};

  bool operator==(const TimeControl&) const = default;
};

/// The times before sides are settled. The first is White's, or the person's against the computer.
struct TimeControls {
  TimeControl first;
  TimeControl second;
};

/// Minutes and seconds of increment: "5+3", "10", "0.5+0", or for time odds, "5+3/1+0".
Result<TimeControls> readTimeControls(std::string_view text);

/// "4:59", or "1:02:03", rounded down.
std::string writeClockFace(Milliseconds time);

/// A chess clock's arithmetic. The game says whose time runs, and for how long.
struct GameClock {
  BySide<TimeControl> control{};
  BySide<Milliseconds> remaining{};
  /// What each ply left its player.
  std::vector<Milliseconds> readings{};
  bool paused = false;
  /// Spent since the clock was last pressed or paused.
  Milliseconds thought{};

  static GameClock starting(const TimeControls& offer, Side first);

  /// Whether any time is left.
  bool spend(Side side, Milliseconds time);

  /// The first move is free, and earns no increment.
  void press(Side side);

  void pause(bool wanted);

  /// Gives both sides the time that they had after `plies` moves.
  void rewind(std::size_t plies, Side firstMover);

  /// As it stood when the turn began, so that a pending search stays the same while time passes.
  Clock forSearch(Side side) const;
};

}  // namespace malpan
