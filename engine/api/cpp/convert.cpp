#include "api/cpp/convert.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "notation/causes.hpp"
#include "notation/move_writer.hpp"

namespace malpan::chess {
namespace {

// The engine's values, each in the order of the header's enumeration.
constexpr std::array kInnerRules{RuleSet::Standard, RuleSet::Chess960, RuleSet::KingCapture};
constexpr std::array kInnerSides{malpan::Side::White, malpan::Side::Black};
constexpr std::array kLanguageTags{"en", "ko"};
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
                                   EndReason::Ended,
                                   EndReason::DeadPosition};

template <class Outer, class Inner, std::size_t Count>
Outer placeIn(const std::array<Inner, Count>& values, Inner value) {
  return static_cast<Outer>(std::ranges::find(values, value) - values.begin());
}

ErrorCode codeNamed(std::string_view name) {
  for (int index = 0; index <= static_cast<int>(ErrorCode::TooLarge); ++index) {
    if (const auto code = static_cast<ErrorCode>(index); nameOf(code) == name) return code;
  }
  // The engine's other codes belong to calls that the header does not have.
  return ErrorCode::InvalidArgument;
}

}  // namespace

RuleSet toEngine(Rules rules) { return kInnerRules.at(static_cast<std::size_t>(rules)); }
malpan::Side toEngine(Side side) { return kInnerSides.at(static_cast<std::size_t>(side)); }
malpan::PieceKind toEngine(PieceKind kind) {
  return kInnerKinds.at(static_cast<std::size_t>(kind));
}
EndReason toEngine(Reason reason) { return kInnerReasons.at(static_cast<std::size_t>(reason)); }
malpan::Language toEngine(Language language) {
  return *readLanguage(kLanguageTags.at(static_cast<std::size_t>(language)));
}

Rules toPublic(RuleSet rules) { return placeIn<Rules>(kInnerRules, rules); }
Side toPublic(malpan::Side side) { return placeIn<Side>(kInnerSides, side); }
PieceKind toPublic(malpan::PieceKind kind) { return placeIn<PieceKind>(kInnerKinds, kind); }
Reason toPublic(EndReason reason) { return placeIn<Reason>(kInnerReasons, reason); }
Square toPublic(malpan::Square square) { return static_cast<Square>(square.index()); }

Piece toPublic(malpan::Piece piece) {
  return {.side = toPublic(piece.side()), .kind = toPublic(piece.kind())};
}

Move toPublic(const Ply& ply) {
  const RuleSet rules = ply.position.rules();
  const std::optional<malpan::Piece> taken = ply.position.capturedBy(ply.move);
  return {.from = toPublic(ply.move.from()),
          .to = toPublic(shownTarget(ply.move, rules)),
          .promotion = toPublic(ply.move.promotion()),
          .captured = taken ? std::optional(toPublic(taken->kind())) : std::nullopt,
          .uci = writeUci(ply.move, rules),
          .san = writeSan(ply.position, ply.move)};
}

Outcome toPublic(const malpan::Outcome& outcome) {
  return {.winner = toPublic(outcome.winner), .reason = toPublic(outcome.reason)};
}

Error toPublic(const malpan::Error& error) {
  return {codeNamed(error.cause.code), say(toEngine(Language::English), error),
          say(toEngine(Language::Korean), error)};
}

malpan::Result<malpan::Square> locate(Square square) {
  const int index = static_cast<int>(square);
  if (index < kSquareCount) return malpan::Square(index);
  return malpan::Error{cause::kOffBoard, {.input = std::to_string(index)}};
}

}  // namespace malpan::chess
