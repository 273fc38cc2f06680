#include "search/skill.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "search/endgame.hpp"
#include "search/features.hpp"
#include "search/see.hpp"
#include "search/zobrist.hpp"

namespace malpan {
namespace {

SkillSettings settingsAt(Level level, const Position& root) {
  const Board& board = root.board();
  const Side us = root.sideToMove();
  const Bitboard defenders = board.of(opponentOf(us)) - board.of(PieceKind::Pawn);
  if (canMopUp(board, us) || (!defenders.several() && board.straightSliders(us).any())) {
    return level.mopUpSettings(board.of(us, PieceKind::Queen).any()).value_or(level.settings());
  }
  // Several openings are about as good as the best, and nobody wants the same game twice.
  constexpr int kOpeningMoves = 5;
  constexpr Centipawns kOpeningNoise = 25;
  SkillSettings settings = level.settings();
  if (root.moveNumber() <= kOpeningMoves && phaseOf(board) == kFullPhase) {
    settings.noise = std::max(settings.noise, kOpeningNoise);
  }
  return settings;
}

/// A clock of zero says that the previous move was a capture, or else a pawn's. If that move is not
/// known, it may have been to anywhere.
bool isRecapture(const Position& position, Move capture, Move previous) {
  return position.halfmoveClock() == 0 && (previous == kNoMove || capture.to() == previous.to());
}

/// How easy a move is to miss, where an ordinary one is 100. People miss long moves, backward
/// moves and knight moves, and notice what pawns do, what has just moved and what takes a queen.
int obscurityOf(const Position& position, Move move, Move previous) {
  const PieceKind kind = position.board().kindAt(move.from());
  const int advance = move.to().rank().index() - move.from().rank().index();
  int obscurity = 100;
  if (kingSteps(move.from(), move.to()) >= 3 || kind == PieceKind::Knight) obscurity += 25;
  if (advance * forwardOffset(position.sideToMove()) < 0) obscurity += 25;
  if (kind == PieceKind::Pawn) obscurity -= 40;
  if (previous != kNoMove && move.to() == previous.to()) obscurity /= 2;
  if (immediateGain(position, move) >= kSeeValues[PieceKind::Queen]) obscurity /= 2;
  return obscurity;
}

}  // namespace

Skill::Skill(Level level, std::uint64_t seed, const Position& root, Move previous)
    : settings_(settingsAt(level, root)),
      seed_(Random(seed).next() ^ Zobrist(root).key()),
      previous_(previous) {}

bool Skill::overlooks(const Position& position, Move move, Move previous, int ply) const {
  const bool noisy = isNoisy(position, move);
  const bool recaptures = noisy && isRecapture(position, move, previous);
  if (settings_.seesTheObvious &&
      (recaptures || (ply == 0 && (noisy || position.after(move).isInCheck()))))
    return false;

  const MissRates& missRates = settings_.missRates;
  int percent = missRates.deeper;
  if (ply < 2) percent = ply == 0 ? missRates.ownMoves : missRates.replies;
  return roll(move, 0, 100 * 100) < percent * obscurityOf(position, move, previous);
}

Centipawns Skill::rootNoise(const Position& root, Move move) const {
  if (settings_.noise == 0) return 0;
  if (!seeAtLeast(root, move, kSeeValues[PieceKind::Pawn])) return roll(move, 1, settings_.noise);
  // Otherwise noise, or a plan that rests on an oversight, could put off taking a piece.
  const bool reflex =
      settings_.seesTheObvious && !seesEverything() && isRecapture(root, move, previous_);
  return settings_.noise +
         (reflex ? std::min(3 * settings_.noise, immediateGain(root, move) / 2) + 50 : 0);
}

int Skill::roll(Move move, std::uint64_t purpose, int bound) const {
  const int fromTo = move.from().index() * kSquareCount + move.to().index();
  return Random(seed_ + 2 * static_cast<std::uint64_t>(fromTo) + purpose).below(bound);
}

}  // namespace malpan
