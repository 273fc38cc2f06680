#include <algorithm>

#include "base/text.hpp"
#include "notation/move_text.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

/// Takes the last character off `word` if it is one of `symbols`.
bool dropLast(std::string_view& word, std::string_view symbols) {
  if (word.empty() || std::ranges::count(symbols, word.back()) == 0) return false;
  word.remove_suffix(1);
  return true;
}

/// Takes the last character off `word` if `read` makes something of it.
template <class Reader>
auto takeLast(std::string_view& word, Reader read) -> decltype(read(' ')) {
  if (word.empty()) return std::nullopt;
  const auto value = read(word.back());
  if (value) word.remove_suffix(1);
  return value;
}

std::string_view withoutAnnotations(std::string_view word) {
  while (!word.empty() && !isDigit(word.back())) {
    if (word.ends_with("e.p.")) {
      word.remove_suffix(4);
    } else if (word.ends_with("ep")) {
      word.remove_suffix(2);
    } else if (!dropLast(word, "+#!?")) {
      break;
    }
  }
  return word;
}

std::optional<Wing> parseCastling(std::string_view word) {
  int rings = 0;
  for (const char c : word) {
    if (c == 'O' || c == 'o' || c == '0') {
      ++rings;
    } else if (c != '-') {
      return std::nullopt;
    }
  }
  if (rings != 2 && rings != 3) return std::nullopt;
  return rings == 2 ? Wing::Kingside : Wing::Queenside;
}

/// Reads from the end, where the parts that every move has are.
std::optional<MovePattern> parsePattern(std::string_view word) {
  dropLast(word, ")");
  const std::optional<PieceKind> promotion = takeLast(word, kindOfLetter);
  if (promotion) dropLast(word, "=(/");

  const std::optional<Rank> rank = takeLast(word, Rank::named);
  const std::optional<File> file = takeLast(word, File::named);
  if (!file || !rank) return std::nullopt;

  MovePattern pattern{.to = Square(*file, *rank), .promotion = promotion};
  pattern.captures = dropLast(word, "x:");
  if (!pattern.captures) dropLast(word, "-");
  pattern.fromRank = takeLast(word, Rank::named);
  pattern.fromFile = takeLast(word, File::named);
  if (word.size() == 1 && isUpper(word[0])) pattern.kind = takeLast(word, kindOfLetter);
  if (!word.empty()) return std::nullopt;

  // No one writes a pawn's move as "2e4" or "bb5"; the latter is a bishop's in lower case.
  const bool halfAnOrigin = !pattern.from() && (pattern.fromRank || pattern.fromFile == file);
  if (!pattern.kind && halfAnOrigin) return std::nullopt;
  return pattern;
}

}  // namespace

std::optional<MoveText> parseMoveText(std::string_view word) {
  word = withoutAnnotations(word);
  if (const std::optional<Wing> wing = parseCastling(word)) return *wing;
  if (const std::optional<MovePattern> pattern = parsePattern(word)) return *pattern;
  return std::nullopt;
}

}  // namespace malpan
