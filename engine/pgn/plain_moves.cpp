// The quick way through movetext. Nearly all of it is numbers and SAN as PGN spells them, and
// needs none of the reader's leniency. Whatever is less than certain is left for that.

#include <new>
#include <utility>

#include "base/text.hpp"
#include "pgn/movetext.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

/// A number, a move and the gaps before them fit in this.
constexpr std::ptrdiff_t kLongestStep = 24;

constexpr bool isFile(char c) { return c >= 'a' && c <= 'h'; }
constexpr bool isRank(char c) { return c >= '1' && c <= '8'; }

/// A space, a line end, or both. A blank line could begin another game.
const char* skipGap(const char* text) {
  if (*text == ' ') ++text;
  if (text[0] == '\r' && text[1] == '\n') ++text;
  return *text == '\n' ? text + 1 : text;
}

/// Passes over the number and its dots, if it is the one expected.
const char* skipNumber(const char* text, int expected) {
  const char* next = text;
  int number = 0;
  while (next - text < 4 && isDigit(*next)) number = 10 * number + *next++ - '0';
  if (number != expected || number < 2 || *text == '0' || *next != '.') return text;
  return skipGap(next + (next[1] == '.' && next[2] == '.' ? 3 : 1));
}

/// The pieces that could go there, pins aside. `from` is what stands before the target's name.
Bitboard moversTo(const Position& position, std::string_view from, Square to) {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  const bool captures = from.ends_with('x');
  if (captures) from.remove_suffix(1);
  if (from.empty() || isFile(from[0])) {
    const Bitboard pawns = board.of(us, PieceKind::Pawn);
    if (to.rank() == lastRank(us) || captures != (from.size() == 1) || from.size() > 1 ||
        captures != board.occupied().contains(to)) {
      return {};
    }
    if (captures) return pawns & pawnAttacks(opponentOf(us), to) & File(from[0] - 'a');
    const Bitboard behind = Bitboard(to).shifted(-forwardOffset(us));
    const Bitboard home =
        (behind - board.occupied()).shifted(-forwardOffset(us)) & pawnHomeRank(us);
    return pawns & (behind | home);
  }

  int kind = static_cast<int>(PieceKind::King);
  while (kind > 0 && "PNBRQK"[kind] != from[0]) --kind;
  if (kind == 0 || from.size() > 2) return {};
  const Bitboard movers = board.of(us, static_cast<PieceKind>(kind)) &
                          pieceAttacks(static_cast<PieceKind>(kind), to, board.occupied());
  if (from.size() == 1) return movers;
  if (isFile(from[1])) return movers & File(from[1] - 'a');
  return isRank(from[1]) ? movers & Rank(from[1] - '1') : Bitboard();
}

Move moveNamed(const Position& position, std::string_view word) {
  const std::size_t size = word.size();
  if (size < 2 || !isFile(word[size - 2]) || !isRank(word.back())) return kNoMove;
  const Square to(File(word[size - 2] - 'a'), Rank(word.back() - '1'));
  const Bitboard movers = moversTo(position, word.substr(0, size - 2), to);
  if (movers.count() != 1 || position.board().of(position.sideToMove()).contains(to))
    return kNoMove;
  return {movers.first(), to};
}

Move castlingNamed(const Position& position, std::string_view word) {
  if (word != "O-O" && word != "O-O-O") return kNoMove;
  const Wing wing = word.size() == 3 ? Wing::Kingside : Wing::Queenside;
  for (const Move move : MoveList(position, position.board().of(PieceKind::King))) {
    if (move.isCastling() && Castling::of(move).wing() == wing) return move;
  }
  return kNoMove;
}

/// Moves `text` past the word, if only one piece could make that move.
Move readSan(const Position& position, const char*& text) {
  const char* end = text;
  while (end - text < 7 && *end > ' ') ++end;
  const char* next = end;
  if (end - text < 2 || (*end != ' ' && *end != '\n' && *end != '\r')) return kNoMove;
  if (end[-1] == '+' || end[-1] == '#') --end;
  const std::string_view word(text, end);
  const Move move =
      word.starts_with('O') ? castlingNamed(position, word) : moveNamed(position, word);
  if (move != kNoMove) text = next;
  return move;
}

/// Seldom is a slider on a line with the king, and its table is slow to reach.
bool isKingAttacked(const Board& board, Side side) {
  const Side them = opponentOf(side);
  const Square king = board.of(side, PieceKind::King).first();
  for (const Square slider : (straightRays(king) & board.straightSliders(them)) |
                                 (diagonalRays(king) & board.diagonalSliders(them))) {
    if (!board.isBlocked(king, slider)) return true;
  }
  return (board.of(them) & ((knightAttacks(king) & board.of(PieceKind::Knight)) |
                            (kingAttacks(king) & board.of(PieceKind::King)) |
                            (pawnAttacks(side, king) & board.of(PieceKind::Pawn))))
      .any();
}

}  // namespace

void MovetextReader::readPlainMoves() {
  if (!line_.hasMove || draft_.fault || number_ || loneLetter_ || !moves_.expectsSan() ||
      !waitingComments_.empty() || !waitingNags_.empty() ||
      line_.position.rules() == RuleSet::KingCapture) {
    return;
  }
  MoveTree& tree = draft_.game.tree;
  const std::string_view rest = lexer_.rest();
  const char* text = rest.data();
  // Each is made in its place in turn, since a copy is a call to `memcpy` in wasm.
  Position spare = line_.position;
  Position* previous = &line_.previous;
  Position* position = &line_.position;
  Position* after = &spare;
  while (rest.data() + rest.size() - text > kLongestStep && tree.hasRoom(line_.node)) {
    const char* next = skipGap(text);
    if (next == text) break;
    if (numberOffset_) next = skipNumber(next, position->moveNumber() + *numberOffset_);
    const Move move = readSan(*position, next);
    if (move == kNoMove) break;
    new (after) Position(position->after(move));
    if (isKingAttacked(after->board(), position->sideToMove())) break;

    line_.node = tree.append(line_.node, move);
    previous = std::exchange(position, std::exchange(after, previous));
    followsMove_ = true;
    afterEmptyComment_ = false;
    text = next;
  }
  const Position last = *position;
  line_.previous = *previous;
  line_.position = last;
  lexer_.skip(static_cast<std::size_t>(text - rest.data()));
}

}  // namespace malpan
