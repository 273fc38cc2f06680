#include "study/packed_puzzle.hpp"

#include <algorithm>
#include <bit>

#include "notation/move_writer.hpp"
#include "rules/validation.hpp"
#include "study/causes.hpp"

namespace malpan {
namespace {

constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

class BitWriter {
 public:
  void write(int value, int bits) {
    while (bits-- > 0) {
      if (count_++ % 6 == 0) digits_.push_back(0);
      digits_.back() |= static_cast<std::size_t>(value >> bits & 1) << (5 - (count_ - 1) % 6);
    }
  }
  void flag(bool value) { write(value ? 1 : 0, 1); }

  std::string text() const {
    std::string letters;
    for (const std::size_t digit : digits_) letters += kBase64Url[digit];
    return letters;
  }

 private:
  std::vector<std::size_t> digits_;
  int count_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view text) : text_(text) {}

  /// Past the end there are zeros.
  int read(int bits) {
    int value = 0;
    for (; bits > 0; --bits, ++count_) {
      const std::size_t digit = count_ / 6 < text_.size() ? kBase64Url.find(text_[count_ / 6]) : 0;
      value = value << 1 | static_cast<int>(digit >> (5 - count_ % 6) & 1);
    }
    return value;
  }
  bool flag() { return read(1) == 1; }
  Side side() { return flag() ? Side::Black : Side::White; }

 private:
  std::string_view text_;
  std::size_t count_ = 0;
};

int bitsFor(std::size_t choices) { return 64 - std::countl_zero(std::uint64_t{choices} - 1); }

Setup readPackedSetup(BitReader& bits) {
  Setup setup{.turn = bits.side()};
  for (const Side side : kSides) setup.place(Square(bits.read(6)), Piece(side, PieceKind::King));
  for (const Square square : kAllSquares - setup.board.occupied()) {
    if (!bits.flag()) continue;
    const Side side = bits.side();
    setup.board.put(square, {side, static_cast<PieceKind>(bits.flag() ? 1 + bits.read(2) : 0)});
  }
  if (bits.flag()) {
    for (const Side side : kSides) {
      for (const Wing wing : kWings) setup.claim(side, wing, bits.flag());
    }
    if (bits.flag()) setup.enPassant = Square(File(bits.read(3)), Rank::of(setup.turn, 6));
  }
  return setup;
}

}  // namespace

Result<std::string> packPuzzle(const Record& record) {
  const Position& start = record.start();
  if (start.rules() != RuleSet::Standard || record.plies().size() > kMostPackedPlies) {
    return Error{cause::kBadPuzzle};
  }
  const Board& board = start.board();
  BitWriter bits;
  bits.flag(start.sideToMove() == Side::Black);
  for (const Side side : kSides) bits.write(board.of(side, PieceKind::King).first().index(), 6);
  for (const Square square : kAllSquares - board.of(PieceKind::King)) {
    const std::optional<Piece> piece = board.pieceAt(square);
    bits.flag(piece.has_value());
    if (!piece) continue;
    bits.flag(piece->side() == Side::Black);
    bits.flag(piece->kind() != PieceKind::Pawn);
    if (piece->kind() != PieceKind::Pawn) bits.write(static_cast<int>(piece->kind()) - 1, 2);
  }
  const std::optional<Square> enPassant = start.enPassantSquare();
  const bool hasRights = enPassant || start.castlingRooks().any();
  bits.flag(hasRights);
  if (hasRights) {
    for (const Side side : kSides) {
      for (const Wing wing : kWings) bits.flag(start.castlingRight(side, wing).has_value());
    }
    bits.flag(enPassant.has_value());
    if (enPassant) bits.write(enPassant->file().index(), 3);
  }
  bits.write(static_cast<int>(record.plies().size()), 6);
  for (const auto& [position, move] : record.plies()) {
    const std::vector<Move> moves = sortedMoves(position);
    bits.write(static_cast<int>(std::ranges::find(moves, move) - moves.begin()),
               bitsFor(moves.size()));
  }
  return bits.text();
}

Result<Record> unpackPuzzle(std::string_view text) {
  BitReader bits(text);
  const Result<ValidSetup> valid = validate(readPackedSetup(bits), RuleSet::Standard);
  if (!valid) return Error{cause::kBadPuzzle};
  Record record(valid->position);
  for (int plies = bits.read(6); plies > 0; --plies) {
    const std::vector<Move> moves = sortedMoves(record.current());
    const auto place =
        static_cast<std::size_t>(moves.empty() ? 0 : bits.read(bitsFor(moves.size())));
    if (place >= moves.size()) return Error{cause::kBadPuzzle};
    record.play(moves[place]);
  }
  // This also refuses a text that is cut short, runs on, or has other letters.
  if (*packPuzzle(record) != text) return Error{cause::kBadPuzzle};
  return record;
}

}  // namespace malpan
