#include "game/odds.hpp"

#include "base/text.hpp"
#include "game/causes.hpp"
#include "notation/names.hpp"

namespace malpan {

Result<PieceKind> readOdds(std::string_view name) {
  Error error{cause::kUnknownOdds, {.input = std::string(name)}};
  for (const PieceKind kind : kPieceKinds) {
    if (kind == PieceKind::King) break;
    if (toLower(name) == nameOf(kind)) return kind;
    error.facts.choices.emplace_back(nameOf(kind));
  }
  return error;
}

Setup withOdds(Setup setup, Side giver, PieceKind kind) {
  const Bitboard files = kind == PieceKind::Pawn ? Bitboard(kFileF) : kAllSquares;
  setup.board.clear((setup.board.of(giver, kind) & files).first());
  if (kind == PieceKind::Rook) setup.claim(giver, Wing::Queenside, false);
  return setup;
}

}  // namespace malpan
