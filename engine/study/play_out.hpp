#pragma once

#include "study/exercise.hpp"

// An ending, played out against the best defence.
namespace malpan {

/// A move is wrong if it throws away the win, or the draw.
Attempt judgePlayOut(const Exercise& exercise, Move move, Searcher& searcher,
                     const SearchListener& listener);

/// A goal, against the best defence and as far as the search can tell.
enum class Prospect : std::uint8_t { OutOfReach, Reachable, MetAlready };

Prospect prospectOf(const Exercise& exercise, Searcher& searcher, const SearchListener& listener);

Move adviceInPlayOut(const Exercise& exercise, Searcher& searcher, const SearchListener& listener);

}  // namespace malpan
