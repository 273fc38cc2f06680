#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/cause.hpp"
#include "base/expected.hpp"
#include "board/piece.hpp"

namespace malpan {

/// What a message may speak of. Each cause fills in only what its sentence needs.
struct Facts {
  std::optional<PlacedPiece> mover{};
  std::optional<Square> target{};
  /// The piece that blocks, attacks or pins.
  std::optional<PlacedPiece> other{};
  std::optional<Side> side{};
  std::optional<PieceKind> kind{};
  /// A user's own text. It is shortened and made safe before it is shown.
  std::string input{};
  /// Text of ours, shown as it is.
  std::string text{};
  std::optional<int> number{};
  /// What would work instead.
  std::vector<std::string> choices{};
};

/// Where something stands in a PGN. Each counts from 1, and a column is a character.
struct TextPlace {
  int game;
  int line;
  int column;
};

struct Error {
  Cause cause;
  Facts facts{};
  /// Every fault of an `InvalidPosition`.
  std::vector<Error> faults{};
  /// Legal moves that a refused one may have been meant as.
  std::vector<std::string> suggestions{};
  /// Which of a list of moves was refused, counting from 1.
  std::optional<int> placeInList{};
  std::optional<TextPlace> placeInText{};
};

template <class Value>
using Result = Expected<Value, Error>;

}  // namespace malpan
