#include "api/wasm/saved_game.hpp"

#include <algorithm>
#include <cmath>

#include "api/wasm/values.hpp"
#include "game/causes.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"

namespace malpan::js {
namespace {

constexpr int kSavedVersion = 1;

/// Reads the parts of a saved game, and keeps the name of the first that is wrong.
class PartReader {
 public:
  std::optional<Error> fault;

  void reject(const char* name) {
    if (!fault) fault = Error{cause::kBadSavedGame, {.text = name}};
  }

  static bool has(const val& owner, const char* name) { return isGiven(part(owner, name)); }
  static val part(const val& owner, const char* name) {
    return isGiven(owner) ? owner[name] : val::undefined();
  }

  std::string word(const val& value, const char* name) {
    if (value.isString()) return value.as<std::string>();
    reject(name);
    return {};
  }

  std::int64_t whole(const val& value, const char* name, double most) {
    const double number = value.isNumber() ? value.as<double>() : -1;
    if (number >= 0 && number <= most && number == std::floor(number)) {
      return static_cast<std::int64_t>(number);
    }
    reject(name);
    return 0;
  }

  std::vector<val> list(const val& value, const char* name) {
    if (value.isArray() && value["length"].as<double>() <= kMaxGamePlies) {
      return emscripten::vecFromJSArray<val>(value);
    }
    reject(name);
    return {};
  }

  template <class Named>
  Named oneOf(const val& value, const char* name, Named last) {
    const std::string given = word(value, name);
    for (int index = 0; index <= static_cast<int>(last); ++index) {
      if (nameOf(static_cast<Named>(index)) == given) return static_cast<Named>(index);
    }
    reject(name);
    return last;
  }

  Milliseconds time(const val& value) { return Milliseconds(whole(value, "clock", 1e12)); }

  GameClock clock(const val& given) {
    GameClock read{.paused = part(given, "paused").isTrue()};
    for (const Side side : kSides) {
      const std::string name(nameOf(side));
      const val control = part(part(given, "control"), name.c_str());
      read.control[side] = {time(part(control, "initial")), time(part(control, "increment"))};
      read.remaining[side] = time(part(part(given, "remaining"), name.c_str()));
    }
    for (const val& reading : list(part(given, "readings"), "clock")) {
      read.readings.push_back(time(reading));
    }
    return read;
  }

  Outcome outcome(const val& given) {
    Outcome read{.winner = std::nullopt,
                 .reason = oneOf(part(given, "reason"), "outcome", EndReason::Ended)};
    if (has(given, "winner")) read.winner = oneOf(part(given, "winner"), "outcome", Side::Black);
    return read;
  }

  std::optional<Computer> computer(const val& given) {
    const Side side = oneOf(part(given, "side"), "computer", Side::Black);
    // A character's rating is only there to be read. Its name decides.
    const std::optional<std::string> name = optionalText(part(given, "character"));
    const bool hasLevel = has(given, "level");
    const Result<Strength> strength = readStrength(
        name ? *name
             : std::to_string(whole(part(given, hasLevel ? "level" : "rating"), "computer", 1e4)));
    if (!strength || hasLevel != std::holds_alternative<Level>(*strength)) {
      reject("computer");
      return std::nullopt;
    }
    Computer read{.strength = *strength, .side = side};
    if (has(given, "odds")) read.odds = oneOf(part(given, "odds"), "computer", PieceKind::Queen);
    return read;
  }

 private:
  static bool isGiven(const val& value) { return !value.isUndefined() && !value.isNull(); }
};

}  // namespace

val savedGameOf(const SavedGame& saved) {
  val object = lineOptionsOf(saved.start, saved.moves);
  object.set("version", kSavedVersion);
  object.set("number", orNull(saved.startNumber, [](int number) { return val(number); }));
  object.set("outcome", orNull(saved.outcome, outcomeOf));
  object.set("computer", orNull(saved.computer, computerOf));
  object.set("friend", orNull(saved.friendSide, kName));
  object.set("seed", saved.seed);
  if (saved.assisted && saved.computer) object.set("assisted", true);
  object.set("clock", orNull(saved.clock, [](const GameClock& clock) {
               val kept = clockOf(clock);
               kept.set("readings", arrayOf(clock.readings, timeOf));
               return kept;
             }));
  return object;
}

Result<SavedGame> readSavedGame(const val& given) {
  PartReader read;
  const auto part = [&given](const char* name) { return PartReader::part(given, name); };
  if (read.whole(part("version"), "version", 1e9) != kSavedVersion) read.reject("version");
  const Result<RuleSet> rules = readRuleSet(read.word(part("rules"), "rules"));
  if (!rules) read.reject("rules");
  const Result<ValidSetup> setup =
      readFen(read.word(part("fen"), "fen"), rules ? *rules : RuleSet::Standard);
  if (!setup) read.reject("fen");
  std::vector<std::string> texts;
  for (const val& move : read.list(part("moves"), "moves")) {
    texts.push_back(read.word(move, "moves"));
  }
  if (read.fault) return *read.fault;

  SavedGame saved{.start = setup->position};
  Result<std::vector<Move>> moves = readMoves(saved.start, texts);
  if (!moves) return Error{cause::kBadSavedGame, {.text = "moves"}};
  saved.moves = moves.take();
  const auto has = [&given](const char* name) { return PartReader::has(given, name); };
  if (has("number"))
    saved.startNumber = static_cast<int>(read.whole(part("number"), "number", 959));
  if (has("outcome")) saved.outcome = read.outcome(part("outcome"));
  if (has("computer")) saved.computer = read.computer(part("computer"));
  if (has("friend")) saved.friendSide = read.oneOf(part("friend"), "friend", Side::Black);
  if (has("seed"))
    saved.seed = static_cast<std::uint32_t>(read.whole(part("seed"), "seed", 0xffffffff));
  if (has("clock")) saved.clock = read.clock(part("clock"));
  saved.assisted = part("assisted").isTrue();
  if (read.fault) return *read.fault;
  return saved;
}

}  // namespace malpan::js
