#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

#include "game/game.hpp"
#include "messages/wording.hpp"

// Engine values as plain JavaScript ones, which need no `.delete()`. web/lib/malpan.d.ts has
// their types.
namespace malpan::js {

using emscripten::val;

inline val text(std::string_view value) { return val(std::string(value)); }

template <class Range, class Convert>
val arrayOf(const Range& range, Convert convert) {
  val array = val::array();
  int index = 0;
  for (const auto& element : range) array.set(index++, convert(element));
  return array;
}

/// `{ value }` and `{ error: { code, message } }`: the module throws, since C++ here cannot.
val success(const val& value);
val failure(Language language, const Error& error);

val snapshotOf(Language language, const Game& game);
val moveOf(Language language, const Ply& ply);
val uciOf(const std::vector<Move>& moves, RuleSet rules);
val piecesOf(const Board& board);
val targetsOf(const Game& game, Bitboard (Game::*targets)(Square) const);

}  // namespace malpan::js
