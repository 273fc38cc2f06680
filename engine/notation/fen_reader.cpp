#include <cstddef>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "notation/causes.hpp"
#include "notation/epd.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"
#include "notation/typed_text.hpp"

namespace malpan {
namespace {

Result<Done> parseRank(std::string_view text, Rank rank, Board& board) {
  int file = 0;
  for (const char32_t symbol : decodeUtf8(text)) {
    const char c = symbol < 0x80 ? static_cast<char>(symbol) : '?';
    if (c >= '1' && c <= '9') {
      file += c - '0';
    } else if (const std::optional<PieceKind> kind = kindOfLetter(c)) {
      const Side side = isUpper(c) ? Side::White : Side::Black;
      if (file < axis::kLength) board.put({File(file), rank}, {side, *kind});
      ++file;
    } else {
      Facts facts{.text = {rank.digit()}};
      appendUtf8(facts.input, symbol);
      return Error{cause::kFenPiece, facts};
    }
  }
  if (file == axis::kLength) return Done{};
  return Error{cause::kFenRankLength, {.text = {rank.digit()}, .number = file}};
}

Result<Board> parseBoard(std::string_view text) {
  const std::vector<std::string> rows = split(text, '/');
  if (rows.size() != axis::kLength) {
    return Error{cause::kFenRankCount, {.number = static_cast<int>(rows.size())}};
  }
  Board board;
  int rank = axis::kLength;
  for (const std::string& row : rows) {
    if (const Result<Done> parsed = parseRank(row, Rank(--rank), board); !parsed) {
      return parsed.error();
    }
  }
  return board;
}

Result<std::vector<CastlingClaim>> parseCastling(const std::string& text) {
  std::vector<CastlingClaim> claims;
  if (text == "-") return claims;
  const Error malformed{cause::kFenCastling, {.input = text}};
  if (text.size() > 4) return malformed;
  for (const char c : text) {
    const Side side = isUpper(c) ? Side::White : Side::Black;
    const char letter = toLower(c);
    if (text.find(c) != text.rfind(c)) return malformed;
    if (letter == 'k' || letter == 'q') {
      claims.push_back({.side = side, .rook = letter == 'k' ? Wing::Kingside : Wing::Queenside});
    } else if (const std::optional<File> file = File::named(letter)) {
      claims.push_back({.side = side, .rook = *file});
    } else {
      return malformed;
    }
  }
  return claims;
}

}  // namespace

Result<Setup> parseFen(std::string_view text) {
  if (text.size() > kMaxTextBytes) return Error{cause::kTextTooLarge, {.number = kMaxTextBytes}};
  const Epd epd = splitEpd(text);
  const Result<std::vector<std::string>> words = readWords(epd.position);
  if (!words) return words.error();
  const std::vector<std::string>& fields = *words;
  if (fields.size() < 4 || fields.size() > 6) {
    return Error{cause::kFenFieldCount, {.number = static_cast<int>(fields.size())}};
  }

  const Result<Board> board = parseBoard(fields[0]);
  if (!board) return board.error();
  if (fields[1] != "w" && fields[1] != "b") return Error{cause::kFenSide, {.input = fields[1]}};
  const Result<std::vector<CastlingClaim>> castling = parseCastling(fields[2]);
  if (!castling) return castling.error();
  Setup setup{
      .board = *board, .turn = fields[1] == "w" ? Side::White : Side::Black, .castling = *castling};

  if (fields[3] != "-") {
    const Expected<Square, OffBoard> square = Square::named(fields[3]);
    if (!square) return Error{cause::kFenEnPassant, {.input = fields[3]}};
    setup.enPassant = *square;
  }
  for (std::size_t i = 4; i < 6; ++i) {
    std::optional<std::string_view> given = epd.operandOf(i == 4 ? "hmvc" : "fmvn");
    if (i < fields.size()) given = fields[i];
    if (!given) continue;
    const std::optional<int> count = parseCount(*given, kMaxFenCounter);
    if (!count) {
      return Error{cause::kFenCounter, {.input = std::string(*given), .number = kMaxFenCounter}};
    }
    (i == 4 ? setup.halfmoveClock : setup.moveNumber) = *count;
  }
  // Several programs number the first move 0.
  if (setup.moveNumber == 0) setup.moveNumber = 1;
  return setup;
}

Result<ValidSetup> readFen(std::string_view text, RuleSet rules) {
  const Result<Setup> setup = parseFen(text);
  if (!setup) return setup.error();
  return validate(*setup, rules);
}

Result<ValidSetup> readNewFen(std::string_view text, RuleSet rules) {
  const Result<Setup> setup = parseFen(text);
  if (!setup) return setup.error();
  return validateNew(*setup, rules);
}

Result<ValidSetup> readStart(const std::optional<std::string>& fen, RuleSet rules) {
  return fen ? readFen(*fen, rules) : validate(startingSetup(rules), rules);
}

}  // namespace malpan
