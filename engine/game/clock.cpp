#include "game/clock.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/causes.hpp"

namespace malpan {
namespace {

constexpr int kMaxMinutes = 600;

std::optional<TimeControl> parseTimeControl(std::string_view text) {
  using std::chrono::minutes;
  const std::size_t plus = text.find_first_of("+|");
  const std::optional<std::int64_t> thousandths = parseDecimal(trim(text.substr(0, plus)), 3);
  const std::optional<std::int64_t> increment =
      plus == std::string_view::npos ? 0 : parseDecimal(trim(text.substr(plus + 1)), 3);
  if (!thousandths || !increment) return std::nullopt;
  const TimeControl time{Milliseconds(*thousandths * 60), Milliseconds(*increment)};
  const bool fits = time.initial >= std::chrono::seconds(1) &&
                    time.initial <= minutes(kMaxMinutes) &&
                    time.increment <= std::chrono::seconds(kMaxMinutes);
  return fits ? std::optional(time) : std::nullopt;
}

}  // namespace

Result<TimeControls> readTimeControls(std::string_view text) {
  const std::vector<std::string> parts = split(text, '/');
  const std::optional<TimeControl> first = parseTimeControl(parts.front());
  const std::optional<TimeControl> second = parseTimeControl(parts.back());
  if (parts.size() > 2 || !first || !second) {
    return Error{cause::kBadTimeControl, {.input = std::string(text), .number = kMaxMinutes}};
  }
  return TimeControls{.first = *first, .second = *second};
}

std::string writeClockFace(Milliseconds time) {
  const auto twoDigits = [](std::int64_t value) { return std::to_string(100 + value).substr(1); };
  const std::int64_t seconds = time.count() / 1000;
  const std::string minutes =
      seconds < 3600 ? std::to_string(seconds / 60)
                     : std::to_string(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
  return minutes + ':' + twoDigits(seconds % 60);
}

GameClock GameClock::starting(const TimeControls& offer, Side first) {
  GameClock clock;
  clock.control[first] = offer.first;
  clock.control[opponentOf(first)] = offer.second;
  clock.rewind(0, first);
  return clock;
}

bool GameClock::spend(Side side, Milliseconds time) {
  time = std::min(time, remaining[side]);
  remaining[side] -= time;
  thought += time;
  return remaining[side] > Milliseconds(0);
}

void GameClock::press(Side side) {
  if (!readings.empty()) remaining[side] += control[side].increment;
  readings.push_back(remaining[side]);
  paused = false;
  thought = {};
}

void GameClock::pause(bool wanted) {
  paused = wanted;
  if (paused) thought = {};
}

void GameClock::rewind(std::size_t plies, Side firstMover) {
  readings.resize(plies);
  thought = {};
  for (const Side side : kSides) remaining[side] = control[side].initial;
  Turn turn(firstMover);
  for (const Milliseconds reading : readings) {
    remaining[turn.side()] = reading;
    turn.pass();
  }
}

Clock GameClock::forSearch(Side side) const {
  return {.remaining = remaining[side] + thought, .increment = control[side].increment};
}

}  // namespace malpan
