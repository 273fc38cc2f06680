#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "api/wasm/typed.hpp"
#include "game/game.hpp"
#include "messages/wording.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"

// Engine values as plain JavaScript ones, which need no `.delete()`. web/api/malpan.d.ts has
// their types.
namespace malpan::js {

/// The page's wasm has no language built in, and is handed the one in use.
inline Catalogue handedCatalogue;
/// Every `load()` has a module instance, and so a language, of its own.
inline Language language = &handedCatalogue;

/// A fraction or NaN becomes -1, which no caller accepts; a huge number stays huge.
inline int toCount(double number) {
  if (number != std::floor(number)) return -1;
  return static_cast<int>(std::clamp(number, -1.0, 1e9));
}

inline val text(std::string_view value) { return val(std::string(value)); }

inline const auto kName = [](auto named) { return text(nameOf(named)); };

inline val timeOf(Milliseconds time) { return val(static_cast<double>(time.count())); }

inline std::optional<std::string> optionalText(const val& value) {
  return value.isString() ? std::optional(value.as<std::string>()) : std::nullopt;
}

inline std::vector<std::string> textsOf(const val& list) {
  return emscripten::vecFromJSArray<std::string>(list);
}

template <class Value, class Convert>
val orNull(const std::optional<Value>& value, Convert convert) {
  return value ? convert(*value) : val::null();
}

template <class Range, class Convert>
val arrayOf(const Range& range, Convert convert) {
  val array = val::array();
  int index = 0;
  for (const auto& element : range) array.set(index++, convert(element));
  return array;
}

/// `{ value }` and `{ error: { code, message } }`: the module throws, since C++ here cannot.
val success(const val& value);
val refuse(const Error& error);

val messagesOf(const std::vector<Error>& errors);

/// The fields that a snapshot shares with a tree's position.
val boardOf(const Record& record);
val positionOf(const Record& record);
val namesOf(Bitboard squares);
val outcomeOf(const Outcome& outcome);
val computerOf(const Computer& computer);
val clockOf(const GameClock& clock);
val snapshotOf(const Game& game);
val moveOf(const Ply& ply);
val uciOf(const std::vector<Move>& moves, RuleSet rules);
val piecesOf(const Board& board);
val targetsOf(const std::function<Bitboard(Square)>& targets);

struct Line {
  Position start;
  std::vector<Move> moves;
};

/// To and from `{ rules, fen, moves }`.
val lineOptionsOf(const Position& start, const std::vector<Move>& moves);
Result<Line> readLine(const val& options, NullMoves nullMoves = NullMoves::Refused);

}  // namespace malpan::js
