#include "notation/names.hpp"

#include <cstddef>

#include "api/cpp/convert.hpp"
#include "api/cpp/malpan.hpp"

namespace malpan::chess {

std::string_view nameOf(Rules rules) { return malpan::nameOf(toEngine(rules)); }
std::string_view nameOf(Side side) { return malpan::nameOf(toEngine(side)); }
std::string_view nameOf(PieceKind kind) { return malpan::nameOf(toEngine(kind)); }
std::string_view nameOf(Reason reason) { return malpan::nameOf(toEngine(reason)); }

std::string_view nameOf(Square square) {
  constexpr std::string_view kNames =
      "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4"
      "a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
  return square <= Square::H8 ? kNames.substr(static_cast<std::size_t>(square) * 2, 2) : "";
}

std::string_view nameOf(ErrorCode code) {
  switch (code) {
    case ErrorCode::IllegalMove: return "illegal-move";
    case ErrorCode::AmbiguousMove: return "ambiguous-move";
    case ErrorCode::PromotionRequired: return "promotion-required";
    case ErrorCode::MalformedMove: return "malformed-move";
    case ErrorCode::InvalidSquare: return "invalid-square";
    case ErrorCode::InvalidFen: return "invalid-fen";
    case ErrorCode::InvalidPosition: return "invalid-position";
    case ErrorCode::WrongPhase: return "wrong-phase";
    case ErrorCode::NothingToUndo: return "nothing-to-undo";
    case ErrorCode::InvalidArgument: return "invalid-argument";
    case ErrorCode::TooLarge: return "too-large";
  }
  return {};
}

Result<Square> squareNamed(std::string_view name) {
  const malpan::Result<malpan::Square> square = readSquare(name);
  if (!square) return toPublic(square.error());
  return toPublic(*square);
}

}  // namespace malpan::chess
