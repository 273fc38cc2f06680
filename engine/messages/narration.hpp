#pragma once

#include <string>

#include "game/game.hpp"
#include "messages/wording.hpp"

// A game in words, for the console and for screen readers.
namespace malpan {

std::string describeRules(Language language, RuleSet rules);

/// "White knight from g1 to f3."
std::string describeMove(Language language, const Ply& ply);

std::string describeOutcome(Language language, const Outcome& outcome);

/// The result; or a check and any draw that can be claimed; or nothing.
std::string describeNews(Language language, const Game& game);

/// The news, or else whose turn it is.
std::string describeState(Language language, const Game& game);

/// The same for a position that is only looked at, where no draw by rule applies.
std::string describePosition(Language language, const Position& position);

std::string describeClocks(Language language, const GameClock& clock);

std::string describeHint(Language language, const Position& position, const Hint& hint);

/// What has just come of a search.
std::string describeResponse(Language language, const Game& game, Response response);

/// Three lines: each side's score, then who leads or the result.
std::string describeScores(Language language, const Game& game);

}  // namespace malpan
