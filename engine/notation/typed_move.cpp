#include "notation/typed_move.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "notation/move_text.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_text.hpp"
#include "rules/referee.hpp"

namespace malpan {
namespace {

std::string withoutFigurines(std::string_view word) {
  constexpr std::string_view kLetters = "KQRBNP";
  std::string plain;
  for (const char32_t c : decodeUtf8(word)) {
    if (c >= U'♔' && c <= U'♟') {
      plain += kLetters[(c - U'♔') % kLetters.size()];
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

/// The ways to take a word whose case cannot be trusted. Only a leading "b" gives two.
std::vector<MoveText> caseBlindReadings(std::string_view word) {
  std::vector<MoveText> readings;
  std::string folded = toLower(word);
  if (const std::optional<MoveText> text = parseMoveText(folded)) {
    readings.push_back(*text);
    // Two squares mean just that: "b1c3" is never "B1c3".
    const MovePattern* pattern = std::get_if<MovePattern>(&*text);
    if (pattern == nullptr || pattern->from()) return readings;
  }
  folded[0] = toUpper(folded[0]);
  if (const std::optional<MoveText> text = parseMoveText(folded)) readings.push_back(*text);
  return readings;
}

/// The "e9" of "Ne9" or "e2e9".
std::optional<std::string> findSquareOffBoard(std::string_view word) {
  constexpr std::size_t kLongestMove = 7;
  constexpr std::size_t kMostLeadingLetters = 3;
  if (word.size() > kLongestMove || word.find_first_of("0123456789") > kMostLeadingLetters) {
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

/// Whether the text fits a move that the piece could make, so that no other reading was meant.
bool fitsAPiece(const Result<Move>& result) {
  constexpr std::array kCauses{
      Cause::Pinned,        Cause::StillInCheck,      Cause::ExposesKing,
      Cause::AmbiguousMove, Cause::PromotionRequired, Cause::BadPromotionPiece};
  return result || std::find(kCauses.begin(), kCauses.end(), result.error().cause) != kCauses.end();
}

Result<Move> readWord(const Position& position, const std::string& typed) {
  const std::string word = withoutFigurines(typed);
  std::vector<Result<Move>> results;
  if (const std::optional<MoveText> exact = parseMoveText(word)) {
    results.push_back(resolveMove(position, *exact));
    if (fitsAPiece(results[0]) || word != typed) return results[0];
  }

  std::vector<Result<Move>> fitting;
  for (const MoveText& reading : caseBlindReadings(word)) {
    results.push_back(resolveMove(position, reading));
    if (fitsAPiece(results.back())) fitting.push_back(results.back());
  }
  if (fitting.size() == 2 && fitting[0] && fitting[1]) {
    return Error{Cause::AmbiguousMove,
                 {.choices = {writeSan(position, *fitting[0]), writeSan(position, *fitting[1])}}};
  }
  if (!fitting.empty()) return fitting[0] ? fitting[0] : fitting.back();
  if (!results.empty()) return results[0];
  if (const std::optional<std::string> name = findSquareOffBoard(word)) {
    return Error{Cause::OffBoard, {.input = *name}};
  }
  return Error{Cause::MalformedMove, {.input = typed}};
}

bool isFiller(const std::string& word) {
  const std::string lower = toLower(word);
  return lower == "-" || lower == "x" || lower == "to" || lower == "ep" || lower == "e.p.";
}

}  // namespace

Result<Move> readMove(const Position& position, std::string_view text) {
  const Result<std::vector<std::string>> read = readWords(text);
  if (!read) return read.error();
  std::vector<std::string> words = *read;
  std::erase_if(words, isFiller);

  if (words.size() == 1) return readWord(position, words[0]);
  if (words.size() == 2) {
    if (const std::optional<PieceKind> promotion = readPieceKind(words[1])) {
      return readWord(position, words[0] + letterOf(*promotion));
    }
    return readMove(position, words[0], words[1], "");
  }
  if (words.size() == 3) return readMove(position, words[0], words[1], words[2]);
  return Error{Cause::WrongArguments, {.text = std::string(kMoveUsage)}};
}

Result<Move> readMove(const Position& position, std::string_view from, std::string_view to,
                      std::string_view promotion) {
  if (from.size() + to.size() + promotion.size() > kMaxTextBytes) {
    return Error{Cause::TextTooLarge, {.number = kMaxTextBytes}};
  }
  const Result<Square> origin = readSquare(from);
  if (!origin) return origin.error();
  const Result<Square> target = readSquare(to);
  if (!target) return target.error();
  const std::optional<PieceKind> kind = readPieceKind(promotion);
  if (!kind && !promotion.empty()) {
    return Error{Cause::UnknownPiece, {.input = std::string(promotion)}};
  }
  return judgeMove(position, *origin, *target, kind);
}

bool looksLikeMove(std::string_view word) {
  const std::string plain = withoutFigurines(word);
  return !plain.empty() && (!caseBlindReadings(plain).empty() || findSquareOffBoard(plain));
}

}  // namespace malpan
