#include "study/packing.hpp"

#include <algorithm>
#include <bit>

#include "notation/move_writer.hpp"
#include "rules/validation.hpp"

namespace malpan {
namespace {

constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

int bitsFor(std::size_t choices) { return 64 - std::countl_zero(std::uint64_t{choices} - 1); }

}  // namespace

void Packer::write(int value, int bits) {
  while (bits-- > 0) {
    if (count_++ % 6 == 0) digits_.push_back(0);
    digits_.back() |= static_cast<std::size_t>(value >> bits & 1) << (5 - (count_ - 1) % 6);
  }
}

void Packer::position(const Position& position) {
  const Board& board = position.board();
  flag(position.sideToMove() == Side::Black);
  for (const Side side : kSides) write(board.of(side, PieceKind::King).first().index(), 6);
  for (const Square square : kAllSquares - board.of(PieceKind::King)) {
    const std::optional<Piece> piece = board.pieceAt(square);
    flag(piece.has_value());
    if (!piece) continue;
    flag(piece->side() == Side::Black);
    flag(piece->kind() != PieceKind::Pawn);
    if (piece->kind() != PieceKind::Pawn) write(static_cast<int>(piece->kind()) - 1, 2);
  }
  const std::optional<Square> enPassant = position.enPassantSquare();
  const bool hasRights = enPassant || position.castlingRooks().any();
  flag(hasRights);
  if (!hasRights) return;
  for (const Side side : kSides) {
    for (const Wing wing : kWings) {
      const std::optional<Castling> right = position.castlingRight(side, wing);
      flag(right.has_value());
      if (right && position.rules() == RuleSet::Chess960) write(right->rook.file().index(), 3);
    }
  }
  flag(enPassant.has_value());
  if (enPassant) write(enPassant->file().index(), 3);
}

void Packer::move(const Position& position, Move move) {
  const std::vector<Move> moves = sortedMoves(position);
  write(static_cast<int>(std::ranges::find(moves, move) - moves.begin()), bitsFor(moves.size()));
}

void Packer::line(const Record& record) {
  write(static_cast<int>(record.plies().size()), 6);
  for (const Ply& ply : record.plies()) move(ply.position, ply.move);
}

std::string Packer::text() const {
  std::string letters;
  for (const std::size_t digit : digits_) letters += kBase64Url[digit];
  return letters;
}

int Unpacker::read(int bits) {
  int value = 0;
  for (; bits > 0; --bits, ++count_) {
    const std::size_t digit = count_ / 6 < text_.size() ? kBase64Url.find(text_[count_ / 6]) : 0;
    value = value << 1 | static_cast<int>(digit >> (5 - count_ % 6) & 1);
  }
  return value;
}

std::optional<Position> Unpacker::position(RuleSet rules) {
  Setup setup{.turn = side()};
  for (const Side each : kSides) setup.place(Square(read(6)), Piece(each, PieceKind::King));
  for (const Square square : kAllSquares - setup.board.occupied()) {
    if (!flag()) continue;
    const Side owner = side();
    setup.board.put(square, {owner, static_cast<PieceKind>(flag() ? 1 + read(2) : 0)});
  }
  if (flag()) {
    for (const Side each : kSides) {
      for (const Wing wing : kWings) {
        if (!flag()) continue;
        setup.castling.push_back({each, wing});
        if (rules == RuleSet::Chess960) setup.castling.back().rook = File(read(3));
      }
    }
    if (flag()) setup.enPassant = Square(File(read(3)), Rank::of(setup.turn, 6));
  }
  const Result<ValidSetup> valid = validate(setup, rules);
  return valid ? std::optional(valid->position) : std::nullopt;
}

std::optional<Move> Unpacker::move(const Position& position) {
  const std::vector<Move> moves = sortedMoves(position);
  const auto place = static_cast<std::size_t>(moves.empty() ? 0 : read(bitsFor(moves.size())));
  return place < moves.size() ? std::optional(moves[place]) : std::nullopt;
}

std::optional<Record> Unpacker::line(const Position& start) {
  Record record(start);
  for (int plies = read(6); plies > 0; --plies) {
    const std::optional<Move> next = move(record.current());
    if (!next) return std::nullopt;
    record.play(*next);
  }
  return record;
}

}  // namespace malpan
