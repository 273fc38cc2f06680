#include "game/computer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/causes.hpp"
#include "notation/names.hpp"
#include "rules/score.hpp"

namespace malpan {

Result<Strength> readStrength(std::string_view word) {
  const int number = parseCount(word, Persona::kHighestRating).value_or(0);
  if (const Result<Level> level = Level::numbered(number)) return Strength(*level);
  const Result<Persona> persona = number > 0 ? Persona::rated(number) : Persona::named(word);
  if (persona) return Strength(*persona);
  return Error{cause::kUnknownOpponent, Persona::named("").error().facts};
}

void setStrength(MoveRequest& request, const Strength& strength) {
  if (const Level* level = std::get_if<Level>(&strength)) request.level = *level;
  if (const Persona* persona = std::get_if<Persona>(&strength)) request.persona = *persona;
}

std::string nameOf(const Strength& strength) {
  const Persona* persona = std::get_if<Persona>(&strength);
  if (persona == nullptr) return "level " + std::to_string(std::get_if<Level>(&strength)->number());
  if (persona->character() == nullptr) return std::to_string(persona->rating());
  std::string name = persona->character()->name;
  name[0] = toUpper(name[0]);
  return name;
}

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

bool resigns(const Computer& computer, const Record& record, Centipawns value) {
  constexpr int kLowestToResign = 1400;
  constexpr Centipawns kHopeless = -550;
  constexpr std::size_t kPliesOfHope = 4;
  constexpr Points kRook = kPoints[PieceKind::Rook];
  const Persona* persona = computer.persona();
  const std::vector<Ply>& plies = record.plies();
  if (persona == nullptr || persona->rating() < kLowestToResign || value > kHopeless ||
      plies.size() < kPliesOfHope) {
    return false;
  }
  const auto deficitIn = [side = computer.side](const Position& position) {
    return pointsOf(position.board(), opponentOf(side)) - pointsOf(position.board(), side);
  };
  const Points deficit =
      std::min(deficitIn(record.current()), deficitIn((plies.end() - kPliesOfHope)->position));
  // Odds that it gave are no reason, until it has little left to fight with.
  const bool isOutgunned = deficit >= pointsOf(record.current().board(), computer.side);
  return deficit - (isOutgunned ? 0 : std::max(deficitIn(record.start()), 0)) >= kRook;
}

std::optional<Level> levelAfter(const Computer& computer, const Outcome& outcome) {
  const Level* level = computer.level();
  if (level == nullptr) return std::nullopt;
  if (!outcome.winner) return *level;
  return level->stepped(outcome.winner == computer.side ? -1 : 1);
}

}  // namespace malpan
