#include "human/style.hpp"

#include "base/text.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

bool suits(Style style, const Position& position, Move move) {
  const Board& board = position.board();
  const Side them = opponentOf(position.sideToMove());
  const PieceKind kind = board.kindAt(move.from());
  const bool captures = position.capturedBy(move).has_value();
  const int stepsToKing = kingSteps(move.to(), board.of(them, PieceKind::King).first());
  const bool attacks = position.after(move).isInCheck() || stepsToKing <= 3;
  switch (style) {
    case Style::Pawns: return kind == PieceKind::Pawn;
    case Style::Queen: return kind == PieceKind::Queen;
    case Style::Knights: return kind == PieceKind::Knight;
    case Style::Trades: return captures;
    case Style::Quiet: return !captures && !attacks;
    case Style::Attack: return attacks;
    case Style::Plain: break;
  }
  return false;
}

bool beginsWith(std::string_view line, Move move) {
  return line.starts_with(move.from().name() + move.to().name());
}

}  // namespace

void applyStyle(Style style, const Position& position, std::span<PredictedMove> moves) {
  constexpr Centipawns kAsGood = 70;
  constexpr int kPreference = 3;
  Odds before = 0;
  Odds after = 0;
  for (PredictedMove& move : moves) {
    if (move.glanceLoss > kAsGood) continue;
    before += move.odds;
    if (suits(style, position, move.move)) move.odds *= kPreference;
    after += move.odds;
  }
  for (PredictedMove& move : moves) {
    if (move.glanceLoss <= kAsGood) move.odds = 1 + move.odds * (before * 1024 / after) / 1024;
  }
}

std::optional<Move> repertoireMove(const Character& character, const GameHistory& history,
                                   std::span<const PredictedMove> moves) {
  constexpr std::size_t kLetters = 4;
  constexpr Centipawns kLargestGambit = 150;
  constexpr int kRarest = 7 * HumanModel::kLogitUnit;
  const Position& start = history.positions.front();
  if (start.board() != Board::starting() || start.sideToMove() != Side::White) return std::nullopt;

  std::string_view lines = character.repertoire;
  std::string_view line = takePiece(lines, ',');
  if (history.current().sideToMove() == Side::Black) {
    line = takePiece(lines, ',');
    if (!beginsWith("e2e4", history.moves.front())) line = lines;
  }
  for (std::size_t ply = history.moves.size() % 2; ply < history.moves.size(); ply += 2) {
    if (!beginsWith(line, history.moves[ply])) return std::nullopt;
    line.remove_prefix(kLetters);
  }
  for (const PredictedMove& move : moves) {
    const bool isPlayable = move.glanceLoss <= kLargestGambit && move.shortfall <= kRarest;
    if (isPlayable && beginsWith(line, move.move)) return move.move;
  }
  return std::nullopt;
}

}  // namespace malpan
