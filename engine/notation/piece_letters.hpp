#pragma once

#include <string>
#include <string_view>

namespace malpan {

/// The letters of the king, queen, rook, bishop and knight in moves that a player reads and types.
/// Whatever is stored or exported has the English ones.
struct PieceLetters {
  static constexpr std::string_view kEnglish = "KQRBN";

  std::string_view capitals = kEnglish;

  /// "Nf3" is "Cf3" in Spanish.
  std::string inSan(std::string san) const {
    for (char& c : san) {
      if (const std::size_t place = kEnglish.find(c); place < capitals.size()) c = capitals[place];
    }
    return san;
  }
};

}  // namespace malpan
