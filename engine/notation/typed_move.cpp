#include "notation/typed_move.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "notation/causes.hpp"
#include "notation/move_text.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_text.hpp"
#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "rules/referee.hpp"

namespace malpan {
namespace {

std::string withoutFigurines(std::string_view word) {
  std::string plain;
  for (const char32_t c : decodeUtf8(word)) {
    if (const std::optional<PieceKind> kind = kindOfFigurine(c)) {
      plain += letterOf(*kind);
    } else {
      appendUtf8(plain, c);
    }
  }
  return plain;
}

std::optional<PieceKind> readPieceKind(std::string_view word) {
  constexpr ByKind<std::string_view> kKorean{{"폰", "나이트", "비숍", "룩", "퀸", "킹"}};
  if (word.starts_with('=')) word.remove_prefix(1);
  const std::string name = toLower(withoutFigurines(word));
  if (name.size() == 1) return kindOfLetter(name[0]);
  for (const PieceKind kind : kPieceKinds) {
    if (name == nameOf(kind) || name == kKorean[kind]) return kind;
  }
  return std::nullopt;
}

/// Two squares mean just that: "b1c3" is never "B1c3".
bool isTwoSquares(std::string_view word) {
  return word.size() >= 4 && Square::named(word.substr(0, 2)) &&
         parseMoveText(toLower(word)).has_value();
}

/// The ways to take a word whose case cannot be trusted. Only a leading "b" gives two: the pawn's,
/// then the bishop's.
std::vector<MoveText> caseBlindReadings(std::string_view word) {
  std::vector<MoveText> readings;
  if (word.empty()) return readings;
  std::string folded = toLower(word);
  if (const std::optional<MoveText> text = parseMoveText(folded)) readings.push_back(*text);
  if (isTwoSquares(word)) return readings;
  folded[0] = toUpper(folded[0]);
  if (const std::optional<MoveText> text = parseMoveText(folded)) readings.push_back(*text);
  return readings;
}

/// The capture mark tells a pawn from a bishop: a pawn that changes file has one, and a bishop
/// that goes to an empty square has none.
std::vector<MoveText> likelyReadings(const Board& board, std::string_view word) {
  std::vector<MoveText> readings = caseBlindReadings(word);
  if (readings.size() < 2) return readings;
  const MovePattern& pattern = *std::get_if<MovePattern>(&readings[1]);
  if (!pattern.captures) return {readings[1]};
  if (!board.pieceAt(pattern.to)) return {readings[0]};
  return readings;
}

/// The "e9" of "Ne9" or "e2e9".
std::optional<std::string> findSquareOffBoard(std::string_view word) {
  constexpr std::size_t kLongestMove = 7;
  constexpr std::size_t kMaxLeadingLetters = 3;
  if (word.size() > kLongestMove || word.find_first_of("0123456789") > kMaxLeadingLetters) {
    return std::nullopt;
  }
  std::optional<std::string> offBoard;
  for (std::size_t i = 0; i + 1 < word.size(); ++i) {
    if (!isLower(toLower(word[i])) || !isDigit(word[i + 1])) continue;
    const std::string_view name = word.substr(i, word.find_first_not_of("0123456789", i + 1) - i);
    if (!Square::named(name)) offBoard = name;
  }
  return offBoard;
}

/// Whether the text names a piece that moves that way, so that no other piece was meant.
bool fitsAPiece(const Result<Move>& result) {
  constexpr std::array kMisfits{cause::kNoSuchPiece, cause::kNoPieceReaches,
                                cause::kNoPieceFits, cause::kWrongWay,
                                cause::kPawnAtEnd,   cause::kPawnNeedsCapture};
  return result || std::ranges::find(kMisfits, result.error().cause) == kMisfits.end();
}

bool isMalformed(const Result<Move>& result) {
  return !result && result.error().cause == cause::kMalformedMove;
}

Result<Move> readWord(const Position& position, const std::string& typed) {
  const std::string word = withoutFigurines(typed);
  std::vector<Result<Move>> results;
  if (const std::optional<MoveText> exact = parseMoveText(word)) {
    results.push_back(resolveMove(position, *exact));
    const bool stands = fitsAPiece(results[0]) && (results[0] || !isTwoSquares(word));
    if (stands || word != typed) return results[0];
  }

  std::vector<Result<Move>> fitting;
  for (const MoveText& reading : likelyReadings(position.board(), word)) {
    results.push_back(resolveMove(position, reading));
    if (fitsAPiece(results.back())) fitting.push_back(results.back());
  }
  if (fitting.size() == 2 && fitting[0] && fitting[1]) {
    return Error{cause::kAmbiguousMove,
                 {.choices = {writeSan(position, *fitting[0]), writeSan(position, *fitting[1])}}};
  }
  if (!fitting.empty()) return fitting[0] ? fitting[0] : fitting.back();
  if (!results.empty()) return results[0];
  if (const std::optional<std::string> name = findSquareOffBoard(word)) {
    return Error{cause::kOffBoard, {.input = *name}};
  }
  return Error{cause::kMalformedMove, {.input = typed}};
}

bool isFiller(const std::string& word) {
  const std::string lower = toLower(word);
  return lower.empty() || lower == "-" || lower == "to" || lower == "ep" || lower == "e.p.";
}

/// The "e4" of "1.e4" or "1...e4".
std::string withoutMoveNumber(const std::string& word) {
  const std::size_t dot = word.find_first_not_of("0123456789");
  if (dot == 0 || dot == std::string::npos || word[dot] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', dot), word.size()));
}

std::vector<std::string> partsOfMove(std::span<const std::string> words) {
  std::vector<std::string> parts(words.begin(), words.end());
  if (!parts.empty()) parts[0] = withoutMoveNumber(parts[0]);
  std::erase_if(parts, isFiller);
  return parts;
}

/// A move that was typed with spaces in it, as one word: "knight f3" is "Nf3".
std::optional<std::string> asOneWord(std::span<const std::string> parts) {
  std::string word;
  for (const std::string& part : parts) {
    const std::optional<PieceKind> kind = readPieceKind(part);
    if (kind && part.size() > 1) {
      word += letterOf(*kind);
    } else {
      word += Square::named(part) ? toLower(part) : part;
    }
  }
  if (caseBlindReadings(withoutFigurines(word)).empty()) return std::nullopt;
  return word;
}

}  // namespace

Result<Move> readMove(const Position& position, std::string_view text) {
  const Result<std::vector<std::string>> words = readWords(text);
  if (!words) return words.error();
  std::vector<std::string> parts = partsOfMove(*words);
  if (const std::optional<std::string> word = asOneWord(parts)) return readWord(position, *word);

  std::erase(parts, "x");
  if (parts.size() == 1) return readWord(position, parts[0]);
  if (parts.empty() || parts.size() > 3) {
    return Error{cause::kWrongArguments, {.text = std::string(kMoveUsage)}};
  }
  // It is no move. If it begins with a square, the fault is in one of its parts.
  if (!Square::named(parts[0]) && !findSquareOffBoard(parts[0])) {
    return Error{cause::kMalformedMove, {.input = join(*words, " ")}};
  }
  return readMove(position, parts[0], parts[1], parts.size() > 2 ? parts[2] : "");
}

Result<Move> readMove(const Position& position, std::string_view from, std::string_view to,
                      std::string_view promotion) {
  if (from.size() + to.size() + promotion.size() > kMaxTextBytes) {
    return Error{cause::kTextTooLarge, {.number = kMaxTextBytes}};
  }
  const Result<Square> origin = readSquare(from);
  if (!origin) return origin.error();
  const Result<Square> target = readSquare(to);
  if (!target) return target.error();
  const std::optional<PieceKind> kind = readPieceKind(promotion);
  if (!kind && !promotion.empty()) {
    return Error{cause::kUnknownPiece, {.input = std::string(promotion)}};
  }
  return judgeMove(position, *origin, *target, kind);
}

Result<Move> readMoveOrPass(const Position& position, std::string_view text) {
  return trim(text) == "--" || trim(text) == "0000" ? judgePass(position)
                                                    : readMove(position, text);
}

Result<std::vector<Move>> readMoves(const Position& start, std::span<const std::string> texts,
                                    NullMoves nullMoves) {
  if (texts.size() > kMaxGamePlies) return Error{cause::kTooManyMoves, {.number = kMaxGamePlies}};
  const auto read = [nullMoves](const Position& from, std::string_view text) {
    return nullMoves == NullMoves::Allowed ? readMoveOrPass(from, text) : readMove(from, text);
  };
  std::vector<Move> moves;
  Position position = start;
  for (const std::string& text : texts) {
    const Result<Move> move = countMoves(position) > 0
                                  ? read(position, text)
                                  : Error{cause::kNoMoveLeft, {.side = position.sideToMove()}};
    if (!move) {
      Error error = move.error();
      error.placeInList = static_cast<int>(moves.size()) + 1;
      return error;
    }
    moves.push_back(*move);
    position = position.afterRecorded(*move);
  }
  return moves;
}

std::string withEnglishLetters(const Position& position, std::string typed, PieceLetters letters) {
  const auto english = [&](std::size_t at) {
    const std::size_t place = letters.capitals.find(toUpper(typed[at]));
    return place < PieceLetters::kEnglish.size() ? PieceLetters::kEnglish[place] : 'K';
  };
  const std::size_t first = typed.find_first_not_of("0123456789. ");
  const std::size_t last = typed.find_last_not_of("+#!? ");
  if (letters.capitals == PieceLetters::kEnglish || first >= last || last >= typed.size()) {
    return typed;
  }
  // No pawn becomes a king, so the "r" of "e7e8r" is a rook in any language.
  if (typed.find_first_of("18= ", last - 1) == last - 1 && english(last) != 'K') {
    typed[last] = english(last);
  }
  const char letter = typed[first];
  if (letters.capitals.find(toUpper(letter)) == std::string_view::npos) return typed;
  // Of what begins like a square, only "C1e3" and its like name a piece.
  if (Square::named(typed.substr(first, 2)) && !(isUpper(letter) && isLower(typed[first + 2]))) {
    return typed;
  }

  std::string asPiece = typed;
  asPiece[first] = english(first);
  const Result<Move> byPiece = readMove(position, asPiece);
  if (isMalformed(byPiece)) return typed;
  if (toLower(letter) > 'h') return asPiece;
  // The letter is a file's too, as "b" is in English.
  const Result<Move> byPawn = readMove(position, typed);
  const bool fitsAPawn = !isMalformed(byPawn) && fitsAPiece(byPawn);
  return fitsAPawn && (isLower(letter) || !fitsAPiece(byPiece)) ? typed : asPiece;
}

bool looksLikeMove(std::span<const std::string> words) {
  const std::vector<std::string> parts = partsOfMove(words);
  if (parts.empty()) return false;
  return asOneWord(parts) || asOneWord(std::span(parts).first(1)) || findSquareOffBoard(parts[0]);
}

}  // namespace malpan
