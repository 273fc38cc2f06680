// The quick way through movetext. Nearly all of it is numbers and SAN as PGN spells them, and
// needs none of the reader's leniency. Whatever is less than certain is left for that.

#include <new>
#include <utility>

#include "base/int_array.hpp"
#include "base/swar.hpp"
#include "base/text.hpp"
#include "notation/names.hpp"
#include "pgn/movetext.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

/// A number, a move and the gaps before them fit in this.
constexpr std::ptrdiff_t kLongestStep = 24;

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

/// The parts of a word like "Nbxd7". They are found with few branches, which would be mispredicted.
struct PlainSan {
  PieceKind kind;
  /// The squares that the word allows the piece to stand on.
  Bitboard from;
  Square to;
  bool captures;
};

/// What a character says of the piece that moves.
struct Meaning {
  PieceKind kind = PieceKind::Pawn;
  Bitboard squares{};
};

const auto kMeanings = [] {
  IntArray<Meaning, 256> meanings{};
  for (const PieceKind kind : kPieceKinds) meanings[letterOf(kind)].kind = kind;
  for (int i = 0; i < axis::kLength; ++i) {
    meanings['a' + i].squares = File(i);
    meanings['1' + i].squares = Rank(i);
  }
  return meanings;
}();

const Meaning& meaningOf(char c) { return kMeanings[static_cast<unsigned char>(c)]; }

/// The word has at least two characters, and another stands before it.
std::optional<PlainSan> parsePlainSan(std::string_view word) {
  const char* const target = &word.back() - 1;
  const std::optional<File> file = File::named(target[0]);
  const std::optional<Rank> rank = Rank::named(target[1]);
  const PieceKind kind = meaningOf(word[0]).kind;
  const bool isPiece = kind != PieceKind::Pawn;
  const bool captures = target[-1] == 'x';
  const int hints = static_cast<int>(word.size()) - 2 - int{isPiece} - int{captures};
  if (!file || !rank || hints < 0 || hints > 1) return std::nullopt;
  if (!isPiece && (hints != int{captures} || !File::named(word[0]))) return std::nullopt;
  const Bitboard hinted = meaningOf(word[isPiece ? 1 : 0]).squares;
  return PlainSan{.kind = kind,
                  .from = hints == 0 ? kAllSquares : hinted,
                  .to = Square(*file, *rank),
                  .captures = captures};
}

/// From where a pawn could get there if nothing stood between. A promotion is not plain.
Bitboard pawnOrigins(const Position& position, const PlainSan& san) {
  const Side us = position.sideToMove();
  const Bitboard to = san.to - lastRank(us);
  const Bitboard occupied = position.board().occupied();
  const Bitboard behind = (to - occupied).shifted(-forwardOffset(us));
  const Bitboard pushers = behind | (behind.shifted(-forwardOffset(us)) & pawnHomeRank(us));
  const Bitboard takers = pawnAttacks(opponentOf(us), to & occupied);
  return san.captures ? takers : pushers;
}

/// If one piece alone could make it, pins aside.
Move moveNamed(const Position& position, const PlainSan& san) {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  const Square to = san.to;
  const ByKind<Bitboard> origins{{pawnOrigins(position, san), knightAttacks(to), diagonalRays(to),
                                  straightRays(to), diagonalRays(to) | straightRays(to),
                                  kingAttacks(to)}};
  const Bitboard pieces = board.of(us, san.kind) & origins[san.kind] & san.from;
  if (pieces.none() || pieces.count() > 2 || board.of(us).contains(to)) return kNoMove;
  const auto unlessBlocked = [&](Square from) {
    return board.isBlocked(to, from) ? Bitboard() : Bitboard(from);
  };
  const Bitboard movers = unlessBlocked(pieces.first()) | unlessBlocked(pieces.last());
  return movers.count() == 1 ? Move(movers.first(), to) : kNoMove;
}

Move castlingNamed(const Position& position, std::string_view word) {
  if (word != "O-O" && word != "O-O-O") return kNoMove;
  const Wing wing = word.size() == 3 ? Wing::Kingside : Wing::Queenside;
  for (const Move move : MoveList(position, position.board().of(PieceKind::King))) {
    if (move.isCastling() && Castling::of(move).wing() == wing) return move;
  }
  return kNoMove;
}

/// Moves `text` past the word, if it names one move.
Move readSan(const Position& position, const char*& text) {
  const int size = swar::bytesBefore(swar::below(swar::load(text), ' ' + 1));
  const char* const end = text + size;
  if (size < 2 || (*end != ' ' && *end != '\n' && *end != '\r')) return kNoMove;
  const bool checks = end[-1] == '+' || end[-1] == '#';
  const std::string_view word(text, end - int{checks});
  const std::optional<PlainSan> san = word.size() < 2 ? std::nullopt : parsePlainSan(word);
  const Move move = san ? moveNamed(position, *san) : castlingNamed(position, word);
  if (move != kNoMove) text = end;
  return move;
}

/// Quicker here than `Board::kingAttackers`, whose tables are slow to reach, since a slider is
/// seldom on a line with the king.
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
  for (int room = tree.roomAfter(line_.node);
       room > 0 && rest.data() + rest.size() - text > kLongestStep; --room) {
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
