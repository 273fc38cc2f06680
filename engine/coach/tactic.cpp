#include "coach/tactic.hpp"

#include <array>

#include "coach/material.hpp"

namespace malpan {
namespace {

/// A tactic that begins later than this is not what the line is about.
constexpr std::size_t kLatestStart = 4;

Points worthOf(PieceKind kind) { return kind == PieceKind::King ? 100 : kPoints[kind]; }

Bitboard attacksFrom(const Board& board, Square from, Bitboard occupied) {
  return attacksOf(board.placedAt(from).piece, from, occupied);
}

Bitboard attacksFrom(const Board& board, Square from) {
  return attacksFrom(board, from, board.occupied());
}

/// The piece of `front`'s side that the piece on `from` would attack if `front` stepped aside.
std::optional<Square> pieceBehind(const Board& board, Square from, Square front) {
  const Bitboard hidden =
      attacksFrom(board, from, board.occupied() - front) - attacksFrom(board, from);
  const Bitboard pieces = hidden & board.of(board.placedAt(front).piece.side());
  return pieces.any() ? std::optional(pieces.first()) : std::nullopt;
}

/// A line, looked at from the side that begins it. That side's moves are at the even plies.
class Combination {
 public:
  Combination(const Position& start, std::span<const Move> line)
      : line_(line),
        positions_(positionsAlong(start, line)),
        us_(start.sideToMove()),
        them_(opponentOf(us_)) {}

  /// The piece is taken at once: for nothing, or by a lesser one.
  std::optional<Tactic> hangingPiece(const Board& base) const {
    const Square square = line_[0].to();
    if (!takes(0) || !line_[0].isPlain() || base.of(us_).contains(square)) return std::nullopt;
    const bool free = line_.size() == 1 && board(0).attackers(square, them_).none() &&
                      board(1).attackers(square, them_).none();
    const bool cheap = line_.size() == 2 && isRecaptured(0) && line_[1].isPlain();
    // It still counts if a pawn was grabbed elsewhere meanwhile.
    if ((!free && !cheap) || pointsGained(base, board(0), us_) < -1) return std::nullopt;
    return capture(Motif::HangingPiece, 1);
  }

  /// Two or more captures on one square, and nothing else. The first may come just before the line.
  std::optional<Tactic> exchange(const Board& base) const {
    const Square square = line_[0].to();
    for (std::size_t ply = 0; ply < line_.size(); ++ply) {
      if (!takes(ply) || line_[ply].to() != square) return std::nullopt;
    }
    if (line_.size() == 1 && !base.of(us_).contains(square)) return std::nullopt;
    return capture(Motif::Exchange, line_.size());
  }

  std::optional<Tactic> promotion() const {
    for (std::size_t ply = 0; ply < line_.size(); ply += 2) {
      const Square square = line_[ply].to();
      if (!line_[ply].promotion()) continue;
      return Tactic{Motif::Promotion, ply + 1, board(ply).placedAt(line_[ply].from()),
                    board(ply + 1).placedAt(square)};
    }
    return std::nullopt;
  }

  std::optional<Tactic> fork(std::size_t ply) const {
    const Board& after = board(ply + 1);
    const Square from = line_[ply].to();
    Bitboard prongs;
    for (const Square target : attacksFrom(after, from) & theirPieces(ply + 1)) {
      const bool dearer = worthOf(after.kindAt(target)) > worthOf(after.kindAt(from));
      if (dearer || after.attackers(target, them_).none()) prongs |= target;
    }
    const std::optional<Square> taken = followUp(ply, from, prongs);
    if (!taken || !prongs.several()) return std::nullopt;
    Square other = (prongs - *taken).first();
    for (const Square each : prongs - *taken) {
      if (worthOf(after.kindAt(each)) > worthOf(after.kindAt(other))) other = each;
    }
    return Tactic{Motif::Fork, ply + 1, after.placedAt(from), after.placedAt(other),
                  after.kindAt(*taken)};
  }

  std::optional<Tactic> skewer(std::size_t ply) const {
    if (ply + 2 >= line_.size()) return std::nullopt;
    const Board& after = board(ply + 1);
    const Square from = line_[ply].to();
    const Square front = line_[ply + 1].from();
    const std::optional<Square> back = pieceBehind(after, from, front);
    if (!back || !followUp(ply, from, *back & theirPieces(ply + 1)) ||
        worthOf(after.kindAt(front)) < worthOf(after.kindAt(*back))) {
      return std::nullopt;
    }
    return Tactic{Motif::Skewer, ply + 1, after.placedAt(from), after.placedAt(front),
                  after.kindAt(*back)};
  }

  std::optional<Tactic> discoveredAttack(std::size_t ply) const {
    const Board& after = board(ply + 1);
    const Move move = line_[ply];
    for (const Square from : after.of(us_) - move.to()) {
      const Bitboard uncovered =
          (attacksFrom(after, from) - attacksFrom(board(ply), from)) & theirPieces(ply + 1);
      if (uncovered.none()) continue;
      const PlacedPiece target = after.placedAt(uncovered.first());
      // Under cover of a check, it is the piece that stepped aside that does the taking.
      const bool raids = target.piece.kind() == PieceKind::King &&
                         (takes(ply) || followUp(ply, move.to(), after.of(them_)));
      if (raids || followUp(ply, from, uncovered)) {
        return Tactic{Motif::DiscoveredAttack, ply + 1, after.placedAt(from), target};
      }
    }
    return std::nullopt;
  }

  /// A pinned piece is lost because it cannot run, or looks on because it cannot take back.
  std::optional<Tactic> pin(std::size_t ply) const {
    const Board& after = board(ply + 1);
    const Square arrival = line_[ply].to();
    for (const Square from : after.straightSliders(us_) | after.diagonalSliders(us_)) {
      for (const Square front : attacksFrom(after, from) & after.of(them_)) {
        const std::optional<Square> back = pieceBehind(after, from, front);
        if (!back || !isPin(after, from, front, *back)) continue;
        const bool bearsOnIt = attacksFrom(after, arrival).contains(front);
        const bool looksOn = takes(ply) && from != arrival && !isRecaptured(ply) &&
                             attacksFrom(after, front).contains(arrival);
        if (looksOn || (bearsOnIt && fallsNext(ply, front))) {
          return Tactic{Motif::Pin, ply + 1, after.placedAt(from), after.placedAt(front),
                        after.kindAt(*back)};
        }
      }
    }
    return std::nullopt;
  }

 private:
  const Board& board(std::size_t ply) const { return positions_[ply].board(); }

  Bitboard theirPieces(std::size_t ply) const {
    return board(ply).of(them_) - board(ply).of(PieceKind::Pawn);
  }

  bool takes(std::size_t ply) const {
    return ply < line_.size() && positions_[ply].capturedBy(line_[ply]).has_value();
  }

  bool isRecaptured(std::size_t ply) const {
    return takes(ply + 1) && line_[ply + 1].to() == line_[ply].to();
  }

  Tactic capture(Motif motif, std::size_t plies) const {
    return {motif, plies, board(0).placedAt(line_[0].from()),
            board(0).placedAt(line_[0].captureSquare())};
  }

  /// Which of `targets` the piece on `from` takes within two moves, while both stand still.
  std::optional<Square> followUp(std::size_t ply, Square from, Bitboard targets) const {
    for (std::size_t next = ply + 2; next <= ply + 4 && next < line_.size(); next += 2) {
      if (line_[next - 1].to() == from) break;
      targets -= line_[next - 1].from();
      if (line_[next].from() != from) continue;
      if (targets.contains(line_[next].to())) return line_[next].to();
      break;
    }
    return std::nullopt;
  }

  /// Moving the front piece would lose more than keeping it.
  bool isPin(const Board& board, Square from, Square front, Square back) const {
    const Points worth = worthOf(board.kindAt(back));
    return worth > worthOf(board.kindAt(front)) &&
           (worth > worthOf(board.kindAt(from)) || (board.attackers(back, them_) - front).none());
  }

  /// Whether the piece is won on the next move: where it stands, or after it has taken its pinner.
  bool fallsNext(std::size_t ply, Square pinned) const {
    if (!takes(ply + 2)) return false;
    const Move reply = line_[ply + 1];
    const auto isDearerThan = [&](std::size_t at, Square square) {
      return worthOf(board(ply + 1).kindAt(pinned)) > worthOf(board(at).kindAt(square));
    };
    if (reply.from() != pinned) {
      return !isRecaptured(ply) && line_[ply + 2].to() == pinned &&
             (!isRecaptured(ply + 2) || isDearerThan(ply + 2, line_[ply + 2].from()));
    }
    return isRecaptured(ply) && isRecaptured(ply + 1) && isDearerThan(ply + 1, reply.to()) &&
           pieceBehind(board(ply + 1), reply.to(), pinned).has_value();
  }

  std::span<const Move> line_;
  std::vector<Position> positions_;
  Side us_;
  Side them_;
};

}  // namespace

std::string_view nameOf(Motif motif) {
  constexpr std::array<std::string_view, 9> kNames{
      "hanging-piece",     "exchange",  "fork",      "pin",         "skewer",
      "discovered-attack", "promotion", "back-rank", "hanging-king"};
  return kNames[static_cast<std::size_t>(motif)];
}

std::optional<Tactic> findTactic(const Board& base, const Position& start,
                                 std::span<const Move> line) {
  const Combination combination(start, line);
  if (const std::optional<Tactic> hanging = combination.hangingPiece(base)) return hanging;
  for (std::size_t ply = 0; ply <= kLatestStart && ply < line.size(); ply += 2) {
    if (line[ply].isCastling()) continue;
    for (const auto find : {&Combination::fork, &Combination::discoveredAttack,
                            &Combination::skewer, &Combination::pin}) {
      if (const std::optional<Tactic> tactic = (combination.*find)(ply)) return tactic;
    }
  }
  const std::optional<Tactic> promotion = combination.promotion();
  return promotion ? promotion : combination.exchange(base);
}

std::optional<Tactic> findMatingTactic(const Position& start, std::span<const Move> line) {
  const std::vector<Position> positions = positionsAlong(start, line);
  const Side loser = opponentOf(start.sideToMove());
  const bool captured = positions.back().board().of(loser, PieceKind::King).none();
  const Board& board = positions[line.size() - (captured ? 1 : 0)].board();
  const PlacedPiece king = board.placedAt(board.of(loser, PieceKind::King).first());
  const Bitboard checkers = board.kingAttackers(loser);
  if (captured) {
    if (line.size() > 1) return std::nullopt;
    return Tactic{Motif::HangingKing, 1, board.placedAt(line[0].from()), king};
  }

  // The king is checked along its first rank, and its own pieces fill the squares ahead of it.
  const Bitboard ahead = kingAttacks(king.square) - firstRank(loser);
  const Bitboard alongRank = checkers & firstRank(loser);
  if (king.square.rank() != firstRank(loser) || alongRank.none() ||
      (ahead - board.of(loser)).any()) {
    return std::nullopt;
  }
  return Tactic{Motif::BackRankMate, line.size(), board.placedAt(alongRank.first()), king};
}

}  // namespace malpan
