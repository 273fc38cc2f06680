#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/enum_array.hpp"
#include "coach/reason.hpp"

namespace malpan {

/// What a report counts, and compares with other players. docs/dev/coach.md defines each.
enum class Topic : std::uint8_t {
  // A mistake has one of these as its cause, or none. First what it allows.
  HangingPiece,
  LoosePawn,
  Exchange,
  Fork,
  Pin,
  Skewer,
  DiscoveredAttack,
  TrappedPiece,
  Combination,
  Mate,
  // The same, in the same order, as it misses them.
  MissedHangingPiece,
  MissedLoosePawn,
  MissedExchange,
  MissedFork,
  MissedPin,
  MissedSkewer,
  MissedDiscoveredAttack,
  MissedTrappedPiece,
  MissedCombination,
  MissedMate,
  // The causes that are no tactic.
  KingSafety,
  PawnPlay,
  PiecePlay,
  // These cut across the causes.
  IgnoredThreat,
  Opening,
  Middlegame,
  Endgame,
  ThrownWin,
  SavedLoss,
};

inline constexpr std::array<std::string_view, 29> kTopicNames{"hanging-piece",
                                                              "loose-pawn",
                                                              "exchange",
                                                              "fork",
                                                              "pin",
                                                              "skewer",
                                                              "discovered-attack",
                                                              "trapped-piece",
                                                              "combination",
                                                              "mate",
                                                              "missed-free-piece",
                                                              "missed-free-pawn",
                                                              "missed-exchange",
                                                              "missed-fork",
                                                              "missed-pin",
                                                              "missed-skewer",
                                                              "missed-discovered-attack",
                                                              "missed-trapped-piece",
                                                              "missed-combination",
                                                              "missed-mate",
                                                              "king-safety",
                                                              "pawn-play",
                                                              "piece-play",
                                                              "ignored-threat",
                                                              "opening",
                                                              "middlegame",
                                                              "endgame",
                                                              "thrown-win",
                                                              "saved-loss"};

constexpr std::string_view nameOf(Topic topic) {
  return kTopicNames[static_cast<std::size_t>(topic)];
}

template <class Value>
using ByTopic = EnumArray<Topic, Value, kTopicNames.size()>;

constexpr Topic topicAt(std::size_t place) { return static_cast<Topic>(place); }

constexpr bool isCause(Topic topic) { return topic <= Topic::PiecePlay; }
/// What is left when no narrower cause fits.
constexpr bool isCatchAll(Topic topic) {
  return topic == Topic::Combination || topic == Topic::MissedCombination ||
         topic == Topic::PiecePlay;
}
/// Its chances are the moves of that phase.
constexpr bool isPhase(Topic topic) { return topic >= Topic::Opening && topic <= Topic::Endgame; }
/// Its chances are the games that were won, or lost, at some point.
constexpr bool isOfPositions(Topic topic) { return topic >= Topic::ThrownWin; }

/// Nothing for a draw, which is too rare to compare, or for a threat that is no tactic.
std::optional<Topic> causeOf(const Reason& reason);

}  // namespace malpan
