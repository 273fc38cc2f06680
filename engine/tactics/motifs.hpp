#pragma once

#include "tactics/combination.hpp"
#include "tactics/tactic.hpp"

// One detector for each motif, each in the file of its name. None knows of another.
namespace malpan::motif {

/// Of the line as a whole.
std::optional<Tactic> hangingPiece(const Combination& line);
std::optional<Tactic> exchange(const Combination& line);
std::optional<Tactic> inBetweenMove(const Combination& line);
std::optional<Tactic> removingTheDefender(const Combination& line);
std::optional<Tactic> hangingKing(const Combination& line);
std::optional<Tactic> backRankMate(const Combination& line);
std::optional<Tactic> smotheredMate(const Combination& line);

/// Of the move at an even ply.
std::optional<Tactic> fork(const Combination& line, std::size_t ply);
std::optional<Tactic> pin(const Combination& line, std::size_t ply);
std::optional<Tactic> skewer(const Combination& line, std::size_t ply);
std::optional<Tactic> discoveredAttack(const Combination& line, std::size_t ply);
std::optional<Tactic> doubleCheck(const Combination& line, std::size_t ply);
std::optional<Tactic> trappedPiece(const Combination& line, std::size_t ply);
std::optional<Tactic> deflection(const Combination& line, std::size_t ply);
std::optional<Tactic> attraction(const Combination& line, std::size_t ply);
std::optional<Tactic> promotion(const Combination& line, std::size_t ply);

}  // namespace malpan::motif
