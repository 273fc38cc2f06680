#include "facade/crossing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "messages/error_code.hpp"
#include "notation/move_writer.hpp"

namespace malpan::chess {
namespace {

// The engine's values, each in the order of the header's enumeration.
constexpr std::array kInnerRules{RuleSet::Standard, RuleSet::Chess960, RuleSet::KingCapture};
constexpr std::array kInnerSides{malpan::Side::White, malpan::Side::Black};
constexpr std::array kInnerLanguages{malpan::Language::English, malpan::Language::Korean};
constexpr std::array kInnerKinds{malpan::PieceKind::Pawn,   malpan::PieceKind::Knight,
                                 malpan::PieceKind::Bishop, malpan::PieceKind::Rook,
                                 malpan::PieceKind::Queen,  malpan::PieceKind::King};
constexpr std::array kInnerReasons{EndReason::KingCaptured,
                                   EndReason::Checkmate,
                                   EndReason::Stalemate,
                                   EndReason::InsufficientMaterial,
                                   EndReason::ThreefoldRepetition,
                                   EndReason::FivefoldRepetition,
                                   EndReason::FiftyMoves,
                                   EndReason::SeventyFiveMoves,
                                   EndReason::Resignation,
                                   EndReason::Agreement,
                                   EndReason::Timeout,
                                   EndReason::Ended};

template <class Outer, class Inner, std::size_t Count>
Outer placeIn(const std::array<Inner, Count>& values, Inner value) {
  return static_cast<Outer>(std::find(values.begin(), values.end(), value) - values.begin());
}

ErrorCode codeNamed(std::string_view name) {
  for (int index = 0; index <= static_cast<int>(ErrorCode::TooLarge); ++index) {
    if (const auto code = static_cast<ErrorCode>(index); nameOf(code) == name) return code;
  }
  // The engine's other codes belong to calls that the header does not have.
  return ErrorCode::InvalidArgument;
}

}  // namespace

RuleSet inward(Rules rules) { return kInnerRules.at(static_cast<std::size_t>(rules)); }
malpan::Side inward(Side side) { return kInnerSides.at(static_cast<std::size_t>(side)); }
malpan::PieceKind inward(PieceKind kind) { return kInnerKinds.at(static_cast<std::size_t>(kind)); }
EndReason inward(Reason reason) { return kInnerReasons.at(static_cast<std::size_t>(reason)); }
malpan::Language inward(Language language) {
  return kInnerLanguages.at(static_cast<std::size_t>(language));
}

Rules outward(RuleSet rules) { return placeIn<Rules>(kInnerRules, rules); }
Side outward(malpan::Side side) { return placeIn<Side>(kInnerSides, side); }
PieceKind outward(malpan::PieceKind kind) { return placeIn<PieceKind>(kInnerKinds, kind); }
Reason outward(EndReason reason) { return placeIn<Reason>(kInnerReasons, reason); }
Square outward(malpan::Square square) { return static_cast<Square>(square.index()); }

Piece outward(malpan::Piece piece) {
  return {.side = outward(piece.side()), .kind = outward(piece.kind())};
}

Move outward(const Ply& ply) {
  const RuleSet rules = ply.position.rules();
  const std::optional<malpan::Piece> taken = ply.position.capturedBy(ply.move);
  return {.from = outward(ply.move.from()),
          .to = outward(shownTarget(ply.move, rules)),
          .promotion = outward(ply.move.promotion()),
          .captured = taken ? std::optional(outward(taken->kind())) : std::nullopt,
          .uci = writeUci(ply.move, rules),
          .san = writeSan(ply.position, ply.move)};
}

Outcome outward(const malpan::Outcome& outcome) {
  return {.winner = outward(outcome.winner), .reason = outward(outcome.reason)};
}

Error outward(const malpan::Error& error) {
  return {codeNamed(codeOf(error.cause)), say(malpan::Language::English, error),
          say(malpan::Language::Korean, error)};
}

malpan::Result<malpan::Square> locate(Square square) {
  const int index = static_cast<int>(square);
  if (index < kSquareCount) return malpan::Square(index);
  return malpan::Error{Cause::OffBoard, {.input = std::to_string(index)}};
}

}  // namespace malpan::chess
