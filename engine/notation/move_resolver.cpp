#include "notation/causes.hpp"
#include "notation/move_text.hpp"
#include "notation/move_writer.hpp"
#include "rules/move_list.hpp"
#include "rules/referee.hpp"
#include "rules/refusal.hpp"

namespace malpan {
namespace {

/// The pieces of the side to move that the text could be speaking of.
Bitboard findCandidates(const Position& position, const MovePattern& pattern, PieceKind kind) {
  Bitboard candidates = position.board().of(position.sideToMove(), kind);
  if (pattern.fromRank) candidates &= *pattern.fromRank;
  if (pattern.fromFile) return candidates & *pattern.fromFile;
  if (kind != PieceKind::Pawn) return candidates;
  return pattern.captures ? candidates - pattern.to.file() : candidates & pattern.to.file();
}

/// The candidate that the player most likely meant, though it cannot go there.
std::optional<Square> findLikeliest(const Board& board, Bitboard candidates, Square to) {
  std::optional<Square> blocked;
  for (const Square from : candidates) {
    if (!board.placedAt(from).piece.canMove(from, to)) continue;
    if (!board.isBlocked(from, to)) return from;
    blocked = from;
  }
  if (!blocked && candidates.count() == 1) return candidates.first();
  return blocked;
}

/// The SAN of each legal move from `origins` that a player would say goes to the pattern's square.
std::vector<std::string> movesToTarget(const Position& position, const MovePattern& pattern,
                                       Bitboard origins) {
  std::vector<std::string> moves;
  for (const Move move : MoveList(position)) {
    const bool rightPiece =
        !move.promotion() || move.promotion() == pattern.promotion.value_or(PieceKind::Queen);
    const bool rightSquare = shownTarget(move, position.rules()) == pattern.to;
    if (origins.contains(move.from()) && rightSquare && rightPiece) {
      moves.push_back(writeSan(position, move));
    }
  }
  return moves;
}

Error explainMisfit(const Position& position, const MovePattern& pattern, PieceKind kind,
                    Bitboard candidates) {
  const Side us = position.sideToMove();
  const Bitboard ofKind = position.board().of(us, kind);
  const Facts facts{.target = pattern.to, .side = us, .kind = kind};
  if (ofKind.none()) return {cause::kNoSuchPiece, facts};

  const std::vector<std::string> nearMisses = movesToTarget(position, pattern, ofKind);
  const std::optional<Square> from = findLikeliest(position.board(), candidates, pattern.to);
  Error error =
      from ? explainRefusal(position, *from, pattern.to)
           : Error{nearMisses.empty() ? cause::kNoPieceReaches : cause::kNoPieceFits, facts};
  error.suggestions = nearMisses;
  return error;
}

Result<Move> resolvePattern(const Position& position, const MovePattern& pattern) {
  const PieceKind kind = pattern.kind.value_or(PieceKind::Pawn);
  const Bitboard candidates = findCandidates(position, pattern, kind);
  const std::optional<Square> named = pattern.from();
  if (named && (!pattern.kind || candidates.any())) {
    return judgeMove(position, *named, pattern.to, pattern.promotion);
  }

  Bitboard origins;
  Move exact = kNoMove;
  for (const Move move : MoveList(position, candidates)) {
    if (move.to() != pattern.to || move.isCastling()) continue;
    origins |= move.from();
    if (move.promotion() == pattern.promotion) exact = move;
  }
  if (origins.several()) {
    return Error{cause::kAmbiguousMove, {.choices = movesToTarget(position, pattern, origins)}};
  }
  if (exact != kNoMove) return exact;
  if (origins.any()) return judgeMove(position, origins.first(), pattern.to, pattern.promotion);
  return explainMisfit(position, pattern, kind, candidates);
}

}  // namespace

Result<Move> resolveMove(const Position& position, const MoveText& text) {
  if (const Wing* wing = std::get_if<Wing>(&text)) return judgeCastling(position, *wing);
  return resolvePattern(position, *std::get_if<MovePattern>(&text));
}

}  // namespace malpan
