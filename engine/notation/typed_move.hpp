#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/piece_letters.hpp"
#include "rules/position.hpp"

// Moves as people type them: "Nf3", "nf3", "♘f3", "1. Nf3", "G1-F3", "g1 f3", "e7 e8 queen".
namespace malpan {

inline constexpr std::string_view kMoveUsage = "move FROM TO [PIECE]";

/// The longest list of moves that is read. The rules end every game sooner.
inline constexpr int kMaxGamePlies = 20'000;

Result<Move> readMove(const Position& position, std::string_view text);

/// `promotion` is a piece's letter or name, or empty.
Result<Move> readMove(const Position& position, std::string_view from, std::string_view to,
                      std::string_view promotion);

/// Also takes a null move, "--" or "0000", which comes back as `kNoMove`.
Result<Move> readMoveOrPass(const Position& position, std::string_view text);

enum class NullMoves : std::uint8_t { Refused, Allowed };

/// A line of play from `start`. It may run past a draw by rule, as recorded games do.
Result<std::vector<Move>> readMoves(const Position& start, std::span<const std::string> texts,
                                    NullMoves nullMoves = NullMoves::Refused);

/// A typed move as `readMove` takes it: "Cf3" is "Nf3" in Spanish. English letters that mean
/// nothing in `letters` stay, and so do pawns' moves and two squares.
std::string withEnglishLetters(const Position& position, std::string typed, PieceLetters letters);

/// Whether words that are no command were meant as a move, good or bad.
bool looksLikeMove(std::span<const std::string> words);

}  // namespace malpan
