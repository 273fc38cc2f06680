#include "pgn/pgn_game.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "notation/causes.hpp"
#include "notation/fen.hpp"
#include "pgn/causes.hpp"
#include "rules/causes.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

constexpr std::array<std::string_view, 4> kResults{"1-0", "0-1", "1/2-1/2", "*"};

bool isResult(std::string_view text) { return std::ranges::find(kResults, text) != kResults.end(); }

std::string resultOf(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return outcome->winner == Side::White ? "1-0" : "0-1";
}

std::string inSeconds(const TimeControl& time) {
  return writeDecimal(time.initial.count(), 3) + '+' + writeDecimal(time.increment.count(), 3);
}

bool dropsCastling(const ValidSetup& setup) {
  return std::ranges::any_of(setup.warnings, [](const Error& warning) {
    return warning.cause == cause::kCastlingDropped;
  });
}

/// Whether the kings and rooks that may castle face each other, as they do in Chess960.
bool castlesAlike(const Position& position) {
  for (const Wing ours : kWings) {
    for (const Wing theirs : kWings) {
      const std::optional<Castling> white = position.castlingRight(Side::White, ours);
      const std::optional<Castling> black = position.castlingRight(Side::Black, theirs);
      if (!white || !black) continue;
      if (!white->king.isOnSameFile(black->king)) return false;
      if (ours == theirs && !white->rook.isOnSameFile(black->rook)) return false;
    }
  }
  return true;
}

/// Some programs write Chess960 with no Variant tag. Its castling rights give it away, though a
/// careless "KQkq" in standard chess must not.
bool needsChess960(const Setup& setup, bool hasVariant) {
  const Result<ValidSetup> standard = validate(setup, RuleSet::Standard);
  if (!standard || !dropsCastling(*standard)) return false;
  const Result<ValidSetup> shuffled = validate(setup, RuleSet::Chess960);
  if (!shuffled || dropsCastling(*shuffled)) return false;
  const bool byFile = std::ranges::any_of(setup.castling, [](const CastlingClaim& claim) {
    return std::holds_alternative<File>(claim.rook);
  });
  return byFile || setup.board.occupied() == Board::starting().occupied() ||
         (!hasVariant && castlesAlike(shuffled->position));
}

}  // namespace

std::string_view PgnGame::result() const {
  const std::string_view written = tags.valueOr("Result");
  return isResult(written) ? written : "*";
}

std::string PgnGame::resultOnBoard() const {
  const Position last = tree.positionAt(tree.endOfLine(kRoot));
  return resultOf(countMoves(last) == 0 ? automaticOutcome(last, 1) : std::nullopt);
}

void PgnGame::followBoard(std::string_view resultOnBoardBefore) {
  const std::string now = resultOnBoard();
  if (now == resultOnBoardBefore || (result() != "*" && result() != resultOnBoardBefore)) return;
  tags.set("Result", now);
}

Result<Done> PgnGame::setTag(std::string_view name, const std::optional<std::string>& value) {
  const std::string tidy = Tags::tidyName(name);
  if (tidy.empty() || toLower(tidy) != toLower(name) || tidy == "FEN" || tidy == "SetUp" ||
      tidy == "Variant") {
    return Error{cause::kBadTagName, {.input = std::string(name)}};
  }
  if (!value) {
    tags.erase(tidy);
    return Done{};
  }
  if (tidy == "Result" && !isResult(*value)) {
    return Error{cause::kUnknownOption,
                 {.input = *value, .choices = {kResults.begin(), kResults.end()}}};
  }
  if (!tags.hasRoomFor(tidy)) return Error{cause::kTooManyTags, {.number = kMaxTags}};
  tags.set(tidy, *value);
  return Done{};
}

PgnGame pgnOf(const Game& game) {
  PgnGame pgn{.tags = {}, .tree = game.tree()};
  Tags& tags = pgn.tags;
  tags.set("Event", "Casual game");
  tags.set("Site", "Malpan");
  tags.set("Round", "-");
  if (const std::optional<Computer>& computer = game.computer()) {
    const std::string seat = computer->side == Side::White ? "White" : "Black";
    tags.set(seat, "Malpan " + nameOf(computer->strength));
    if (const Persona* persona = computer->persona()) {
      tags.set(seat + "Elo", std::to_string(persona->rating()));
    }
  }
  tags.set("Result", resultOf(game.outcome()));
  if (const std::optional<GameClock>& clock = game.clock()) {
    const BySide<TimeControl>& control = clock->control;
    const bool even = control[Side::White] == control[Side::Black];
    tags.set(even ? "TimeControl" : "WhiteTimeControl", inSeconds(control[Side::White]));
    if (!even) tags.set("BlackTimeControl", inSeconds(control[Side::Black]));
  }
  if (const std::optional<Outcome>& outcome = game.outcome()) {
    if (outcome->reason == EndReason::Ended) tags.set("Termination", "adjudication");
    if (outcome->reason == EndReason::Timeout) tags.set("Termination", "time forfeit");
  }
  return pgn;
}

Result<RuleSet> readVariant(std::string_view name) {
  constexpr std::string_view kStandard =
      "  ? standard standardchess chess normal regular classical orthodox fromposition odds "
      "oddschess ";
  constexpr std::string_view kShuffled =
      " chess960 960 fischerandom fischerrandom fischerandomchess fischerrandomchess "
      "fischerrandom960 frc dfrc wildfr freestyle freestylechess chess9lx ";
  std::string word = toLower(name);
  std::erase_if(word, [](char c) { return c == ' ' || c == '-' || c == '_' || c == '/'; });
  word = ' ' + word + ' ';
  if (kStandard.find(word) != std::string_view::npos) return RuleSet::Standard;
  if (kShuffled.find(word) != std::string_view::npos) return RuleSet::Chess960;
  if (word == " kingcapture ") return RuleSet::KingCapture;
  return Error{cause::kUnknownVariant, {.input = std::string(name)}};
}

Result<ValidSetup> readStart(const Tags& tags, bool asChess960) {
  const Result<RuleSet> rules = readVariant(tags.valueOr("Variant"));
  if (!rules) return rules.error();
  const std::string_view fen = trim(tags.valueOr("FEN"));
  if (fen.empty() || fen == "?") return validate(startingSetup(*rules), *rules);
  const Result<Setup> setup = parseFen(fen);
  if (!setup) return setup.error();
  const bool hasVariant = !tags.valueOr("Variant").empty();
  const bool shuffled = *rules == RuleSet::Standard &&
                        ((asChess960 && !hasVariant) || needsChess960(*setup, hasVariant));
  return validate(*setup, shuffled ? RuleSet::Chess960 : *rules);
}

}  // namespace malpan
