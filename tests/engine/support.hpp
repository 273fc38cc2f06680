#pragma once

#ifdef MALPAN_CATCH2_V3
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "messages/wording.hpp"
#include "notation/fen.hpp"
#include "pgn/reader.hpp"

namespace malpan {

inline Language inKorean() { return *readLanguage("ko"); }

inline constexpr std::string_view kStartFen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
inline constexpr std::string_view kKiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

Square square(std::string_view name);

/// "a1 b2", in the order given.
template <class Squares>
std::string names(const Squares& squares) {
  std::string text;
  for (const Square each : squares) text += (text.empty() ? "" : " ") + each.name();
  return text;
}

Position positionOf(std::string_view fen, RuleSet rules = RuleSet::Standard);

/// A game from `fen`, or from the usual start if it is empty, after `moves`.
Game gameOf(RuleSet rules, std::string_view fen = "", std::string_view moves = "");

void play(Game& game, std::string_view moves);

/// "white checkmate", "draw stalemate" or "ongoing".
std::string outcomeOf(const Game& game);

Move moveOf(const Position& position, std::string_view text);

/// Searches the game's position afresh.
SearchReport searchOf(const Game& game, const Limits& limits, int level = 0, int seed = 0);

/// The SAN of that search's best move.
std::string bestMoveOf(const Game& game, const Limits& limits, int level = 0, int seed = 0);

bool contains(std::string_view text, std::string_view part);

std::vector<PgnEntry> readGames(std::string_view text);

/// The one game of a text that has no error.
PgnGame readGame(const std::string& text);

/// What is written after the tags, on one line.
std::string movetextOf(const PgnGame& game);

template <class Value>
Value present(const std::optional<Value>& value) {
  if (!value) throw std::bad_optional_access();
  return *value;
}

/// The English message, or "accepted".
template <class Value>
std::string refusalOf(const Result<Value>& result) {
  return result ? "accepted" : say(english(), result.error());
}

template <class Value>
bool failsWith(const Result<Value>& result, Cause cause) {
  UNSCOPED_INFO(refusalOf(result));
  return !result && result.error().cause == cause;
}

/// Calls `visit` with every position of some seeded random games.
void forRandomPositions(RuleSet rules, int games,
                        const std::function<void(const Position&)>& visit);

}  // namespace malpan
