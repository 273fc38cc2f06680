#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "coach/chances.hpp"
#include "coach/reason.hpp"
#include "coach/remarks.hpp"
#include "game/notes.hpp"
#include "search/request.hpp"

// What a review says of each move, and of the game.
namespace malpan {

enum class Judgement : std::uint8_t { Inaccuracy, Mistake, Blunder };

inline constexpr std::array<std::string_view, 3> kJudgementNames{"inaccuracy", "mistake",
                                                                 "blunder"};

inline constexpr Percent kInaccuracyLoss = 5;
inline constexpr Percent kMistakeLoss = 10;
inline constexpr Percent kBlunderLoss = 15;

constexpr std::string_view nameOf(Judgement judgement) {
  return kJudgementNames[static_cast<std::size_t>(judgement)];
}

/// The value of a position to the side that has just moved, from its value to the other.
constexpr Centipawns valueOfMove(Centipawns reply) {
  if (!isDecisive(reply)) return -reply;
  return reply > 0 ? 1 - reply : -1 - reply;
}

struct ReviewedMove {
  Ply ply;
  /// The engine's choice, with at least one move.
  PvLine best;
  /// What the position after the move is worth to the other side.
  Centipawns reply = 0;
  std::optional<Judgement> judgement{};
  std::optional<Reason> reason{};
  /// Of the best move, if this one is marked.
  std::optional<Purpose> purpose{};
  /// Of a mistake or a blunder: how many in a hundred of the player's rating choose the best move.
  std::optional<int> foundByPeers{};
  std::optional<Praise> praise{};
  /// Whether it leads to a named opening, and is no mistake.
  bool book = false;
  /// Whether it comes from a deep review.
  bool isDeep = false;

  Side side() const { return ply.position.sideToMove(); }
  Centipawns value() const { return valueOfMove(reply); }

  /// The engine's choice, and so any forced move; or a null move.
  bool isBlameless() const { return ply.move == best.moves[0] || ply.move == kNoMove; }
  /// The Win% that it gives away.
  Percent loss() const;
  /// Whether it is right as the answer to an exercise.
  bool isGoodEnough() const;

  /// After the move, from White's side.
  Evaluation evaluation() const;
  Percent whitesChance() const { return winChance(side() == Side::White ? value() : reply); }
};

/// Going by the values, and the book, alone.
std::optional<Judgement> judge(const ReviewedMove& move);

/// Nothing for a side that has made no move.
std::optional<Percent> accuracyOf(std::span<const ReviewedMove> moves, Side side);

/// The places of the few errors that decided the game, in the order of play.
std::vector<std::size_t> keyMoments(std::span<const ReviewedMove> moves);

}  // namespace malpan
