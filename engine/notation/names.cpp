#include "notation/names.hpp"

#include "base/text.hpp"
#include "notation/causes.hpp"

namespace malpan {
namespace {

std::string lettersAndDigits(std::string_view text) {
  std::string kept = toLower(text);
  std::erase_if(kept, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return kept;
}

}  // namespace

std::string_view nameOf(Side side) { return side == Side::White ? "white" : "black"; }

std::string_view nameOf(PieceKind kind) {
  constexpr ByKind<std::string_view> kNames{{"pawn", "knight", "bishop", "rook", "queen", "king"}};
  return kNames[kind];
}

std::string_view nameOf(RuleSet rules) {
  switch (rules) {
    case RuleSet::KingCapture: return "king-capture";
    case RuleSet::Standard: return "standard";
    case RuleSet::Chess960: return "chess960";
  }
  return {};
}

std::string_view nameOf(EndReason reason) {
  switch (reason) {
    case EndReason::KingCaptured: return "king-captured";
    case EndReason::Checkmate: return "checkmate";
    case EndReason::Stalemate: return "stalemate";
    case EndReason::InsufficientMaterial: return "insufficient-material";
    case EndReason::DeadPosition: return "dead-position";
    case EndReason::ThreefoldRepetition: return "threefold-repetition";
    case EndReason::FivefoldRepetition: return "fivefold-repetition";
    case EndReason::FiftyMoves: return "fifty-moves";
    case EndReason::SeventyFiveMoves: return "seventy-five-moves";
    case EndReason::Resignation: return "resignation";
    case EndReason::Agreement: return "agreement";
    case EndReason::Timeout: return "timeout";
    case EndReason::Ended: return "ended";
  }
  return {};
}

char letterOf(PieceKind kind) {
  constexpr ByKind<char> kLetters{{'P', 'N', 'B', 'R', 'Q', 'K'}};
  return kLetters[kind];
}

std::optional<PieceKind> kindOfLetter(char letter) {
  if (!isLetter(letter)) return std::nullopt;
  for (const PieceKind kind : kPieceKinds) {
    if (letterOf(kind) == toUpper(letter)) return kind;
  }
  return std::nullopt;
}

std::optional<PieceKind> kindOfFigurine(char32_t symbol) {
  constexpr std::string_view kLetters = "KQRBNP";
  if (symbol < U'♔' || symbol > U'♟') return std::nullopt;
  return kindOfLetter(kLetters[(symbol - U'♔') % kLetters.size()]);
}

Result<Square> readSquare(std::string_view name) {
  const Expected<Square, OffBoard> square = Square::named(name);
  if (!square) return Error{cause::kOffBoard, {.input = std::string(name)}};
  return *square;
}

Result<Side> readSide(std::string_view name) {
  constexpr BySide<std::string_view> kKorean{{"백", "흑"}};
  for (const Side side : kSides) {
    if (toLower(name) == nameOf(side) || name == kKorean[side]) return side;
  }
  return Error{cause::kUnknownSide, {.input = std::string(name), .choices = {"white", "black"}}};
}

Result<RuleSet> readRuleSet(std::string_view name) {
  const std::string wanted = lettersAndDigits(name);
  if (wanted == "960" || wanted == "체스960") return RuleSet::Chess960;
  if (wanted == "표준" || wanted == "표준체스") return RuleSet::Standard;
  if (wanted == "킹잡기") return RuleSet::KingCapture;
  Facts facts{.input = std::string(name)};
  for (const RuleSet rules : kRuleSets) {
    if (wanted == lettersAndDigits(nameOf(rules))) return rules;
    facts.choices.emplace_back(nameOf(rules));
  }
  return Error{cause::kUnknownRules, facts};
}

}  // namespace malpan
