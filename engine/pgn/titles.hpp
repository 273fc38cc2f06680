#pragma once

#include "pgn/lexer.hpp"

// Tells games from the titles, greetings and signatures that people put between them.
namespace malpan {

/// Whether a `BadTag` is a tag gone wrong, rather than a title in brackets.
bool isMeantAsTag(const Token& token);

/// Whether a game can begin with it: a tag, one gone wrong, or a line of EPD.
bool beginsHeader(const Token& token);

/// Whether `word`, which the lexer has just read, begins lines of prose that lead up to tags.
bool beginsTitle(const Lexer& lexer, const Token& word);

/// Moves the lexer on to the next game, and says whether there is one. Prose that holds moves, or
/// that is all there is, counts as a game, so that it is refused and not passed over.
/// `untaggedUntil` is kept between calls: prose before it is known to lead to no tag, so it is not
/// read to its end again for each game in it.
bool findNextGame(Lexer& lexer, bool isFirst, std::size_t& untaggedUntil);

}  // namespace malpan
