#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "study/exercise.hpp"

// What the engine thinks of an exercise that a teacher sets. Its effort is counted in nodes.
namespace malpan {

/// For each search.
inline constexpr std::uint64_t kNodesToExamine = 150'000;

enum class FlawKind : std::uint8_t {
  Unsound,      // The solver's move is a mistake.
  Dual,         // Other moves do as well.
  WeakDefence,  // The solution counts on a poor reply.
  Lost,         // Even the best move loses.
  OutOfReach,   // The goal that is to be played out.
  MetAlready,   // The same, before any move.
};

inline constexpr std::array<std::string_view, 6> kFlawNames{"unsound", "dual",       "weakDefence",
                                                            "lost",    "outOfReach", "metAlready"};

constexpr std::string_view nameOf(FlawKind kind) {
  return kFlawNames[static_cast<std::size_t>(kind)];
}

struct Flaw {
  FlawKind kind;
  /// Of the solution.
  std::size_t ply = 0;
  /// The solution's, or one of the alternatives.
  Move move = kNoMove;
  /// The better move, or the duals.
  std::vector<Move> others{};
};

/// In the order of the solution, as far as the first that spoils it.
std::vector<Flaw> flawsOf(const Exercise& exercise, Searcher& searcher,
                          const SearchListener& listener = {},
                          std::uint64_t nodes = kNodesToExamine);

/// The best move, and more for as long as each is the only one that wins. There must be a move.
std::vector<Move> proposeSolution(const Position& start, Searcher& searcher,
                                  const SearchListener& listener = {},
                                  std::uint64_t nodes = kNodesToExamine);

}  // namespace malpan
