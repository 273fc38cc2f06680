#include "pgn/alphabet.hpp"

#include <cstddef>

#include "base/text.hpp"

namespace malpan {
namespace {

/// Each word is an English letter and then what stands for it. Russian is often typed with the
/// Latin letters that look the same, and the lexer has made every "р" a Latin one.
constexpr std::array<std::string_view, 6> kPieceLetters{
    "KK QQ RR BB NN PP", "KK QD RT BL NS", "KR QD RT BF NC",
    "KR QD RT BA NC",    "KK QD RT BL NP", "KКp KKp QФ RЛ BС BC NК NK"};

}  // namespace

std::optional<std::string> translateMove(std::string_view move, Alphabet alphabet) {
  std::string english;
  while (!move.empty()) {
    std::string_view letters = kPieceLetters[static_cast<std::size_t>(alphabet)];
    std::string_view pair;
    while (pair.empty() && !letters.empty()) {
      pair = takePiece(letters, ' ');
      if (!move.starts_with(pair.substr(1))) pair = {};
    }
    // The others are castling's and the null move's.
    if (pair.empty() && isUpper(move[0]) && move[0] != 'O' && move[0] != 'Z') return std::nullopt;
    english += pair.empty() ? move[0] : pair[0];
    move.remove_prefix(pair.empty() ? 1 : pair.size() - 1);
  }
  return english;
}

}  // namespace malpan
