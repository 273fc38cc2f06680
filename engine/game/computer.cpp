#include "game/computer.hpp"

#include "base/text.hpp"
#include "notation/names.hpp"

namespace malpan {

Result<SideChoice> readSideChoice(std::string_view name) {
  if (toLower(name) == "random" || name == "무작위") return SideChoice::Random;
  const Result<Side> side = readSide(name);
  if (side) return *side == Side::White ? SideChoice::White : SideChoice::Black;
  Error error = side.error();
  error.facts.choices.emplace_back("random");
  return error;
}

Side settle(SideChoice choice, Random& random) {
  const bool white =
      choice == SideChoice::Random ? random.below(2) == 0 : choice == SideChoice::White;
  return white ? Side::White : Side::Black;
}

Response answerDrawOffer(const Position& position, Centipawns value) {
  constexpr Centipawns kClearlyWorse = -100;
  constexpr Centipawns kAboutLevel = 40;
  constexpr int kLongGame = 30;
  constexpr int kFewPieces = 12;
  const bool playedOut =
      position.moveNumber() >= kLongGame || position.board().occupied().count() <= kFewPieces;
  if (value <= kClearlyWorse || (value <= kAboutLevel && playedOut)) return Response::AcceptedDraw;
  return value >= -kClearlyWorse || playedOut ? Response::DeclinedAhead : Response::DeclinedEarly;
}

Level levelAfter(const Computer& computer, const Outcome& outcome) {
  if (!outcome.winner) return computer.level;
  return computer.level.stepped(outcome.winner == computer.side ? -1 : 1);
}

}  // namespace malpan
