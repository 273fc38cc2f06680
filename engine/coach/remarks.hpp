#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/piece.hpp"

// What the coach says of a move, other than why it is bad. The names are stored.
namespace malpan {

enum class Aim : std::uint8_t {
  Wins,
  Castles,
  Promotes,
  Recaptures,
  Trades,
  Takes,
  Saves,
  Protects,
  Parries,
  Checks,
  Attacks,
  GainsSpace,
  Breaks,
  PushesPasser,
  Centralises,
  TakesOpposition,
  TakesFile,
  Develops,
  JoinsAttack,
  Prevents,
  StepsAside,
  Blocks,
  Activates,
  Relocates,
  StopsMate,
  MakesRoom,
  EntersSquare,
  Blockades,
  TakesKeySquare,
  Outlasts,
};

inline constexpr std::array<std::string_view, 30> kAimNames{"wins",
                                                            "castles",
                                                            "promotes",
                                                            "recaptures",
                                                            "trades",
                                                            "takes",
                                                            "saves",
                                                            "protects",
                                                            "parries",
                                                            "checks",
                                                            "attacks",
                                                            "gains-space",
                                                            "breaks",
                                                            "pushes-passer",
                                                            "centralises",
                                                            "takes-opposition",
                                                            "takes-file",
                                                            "develops",
                                                            "joins-attack",
                                                            "prevents",
                                                            "steps-aside",
                                                            "blocks",
                                                            "activates",
                                                            "relocates",
                                                            "stops-mate",
                                                            "makes-room",
                                                            "enters-square",
                                                            "blockades",
                                                            "takes-key-square",
                                                            "outlasts"};

constexpr std::string_view nameOf(Aim aim) { return kAimNames[static_cast<std::size_t>(aim)]; }

/// What the better move does, and with or to which piece.
struct Purpose {
  Aim aim;
  PieceKind kind;
};

enum class Praise : std::uint8_t { Sacrifice, RareFind, OnlyMove, PunishedError };

inline constexpr std::array<std::string_view, 4> kPraiseNames{"sacrifice", "rare-find", "only-move",
                                                              "punished-error"};

constexpr std::string_view nameOf(Praise praise) {
  return kPraiseNames[static_cast<std::size_t>(praise)];
}

}  // namespace malpan
