#include "coach/saved_findings.hpp"

#include "base/text.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

using Words = std::span<const std::string>;

/// "Nc7" for White's, "nc7" for Black's.
std::string writePlaced(PlacedPiece placed) {
  const char letter = letterOf(placed.piece.kind());
  return (placed.piece.side() == Side::White ? letter : toLower(letter)) + placed.square.name();
}

std::optional<PlacedPiece> readPlaced(std::string_view word) {
  const std::optional<PieceKind> kind = kindOfLetter(word[0]);
  const auto square = Square::named(word.substr(1));
  if (!kind || !square) return std::nullopt;
  return PlacedPiece{{isUpper(word[0]) ? Side::White : Side::Black, *kind}, *square};
}

std::string writeTactic(const Tactic& tactic) {
  const std::string text = std::string(nameOf(tactic.motif)) + ' ' + std::to_string(tactic.plies) +
                           ' ' + writePlaced(tactic.piece) + ' ' + writePlaced(tactic.target);
  return tactic.second ? text + ' ' + writePlaced(*tactic.second) : text;
}

void readTactic(Reason& reason, Motif motif, Words words) {
  if (words.size() < 3) return;
  const int plies = parseCount(words[0], static_cast<int>(reason.line.size())).value_or(0);
  const std::optional<PlacedPiece> piece = readPlaced(words[1]);
  const std::optional<PlacedPiece> target = readPlaced(words[2]);
  if (plies == 0 || !piece || !target) return;
  reason.tactics.push_back({motif, static_cast<std::size_t>(plies), *piece, *target,
                            words.size() > 3 ? readPlaced(words[3]) : std::nullopt});
}

std::string writeFact(const Fact& fact) {
  std::string text = std::string(nameOf(fact.feature)) + ' ' + std::string(nameOf(fact.change)) +
                     ' ' + writePlaced({{fact.side, fact.kind}, fact.squares.first()});
  for (const Square square : fact.squares - fact.squares.first()) text += ' ' + square.name();
  return text;
}

void readFact(Reason& reason, Feature feature, Words words) {
  if (words.size() < 2) return;
  const std::optional<Change> change = valueNamed<Change>(kChangeNames, words[0]);
  const std::optional<PlacedPiece> first = readPlaced(words[1]);
  if (!change || !first) return;
  Fact fact{feature, first->piece.side(), *change, first->square, first->piece.kind()};
  for (const std::string& word : words.subspan(2)) {
    const auto square = Square::named(word);
    if (!square) return;
    fact.squares |= *square;
  }
  reason.facts.push_back(fact);
}

}  // namespace

std::vector<std::string> writeFindings(const ReviewedMove& move) {
  std::vector<std::string> fields;
  if (const std::optional<Reason>& reason = move.reason) {
    for (const Tactic& tactic : reason->tactics) fields.push_back(writeTactic(tactic));
    for (const Fact& fact : reason->facts) fields.push_back(writeFact(fact));
    if (reason->draw) fields.emplace_back(nameOf(*reason->draw));
  }
  if (const std::optional<Purpose>& purpose = move.purpose) {
    fields.push_back(std::string(nameOf(purpose->aim)) + ' ' + letterOf(purpose->kind));
  }
  if (move.foundByPeers) fields.push_back("found " + std::to_string(*move.foundByPeers));
  if (move.praise) fields.emplace_back(nameOf(*move.praise));
  if (move.book) fields.emplace_back("book");
  if (move.isDeep) fields.emplace_back("deep");
  return fields;
}

void readFinding(ReviewedMove& move, std::string_view text) {
  const std::vector<std::string> words = splitWords(text);
  if (words.empty()) return;
  const std::string& name = words[0];
  const Words rest = Words(words).subspan(1);
  if (name == "book") move.book = true;
  if (name == "deep") move.isDeep = true;
  if (name == "found" && !rest.empty()) move.foundByPeers = parseCount(rest[0], 100);
  if (const auto praise = valueNamed<Praise>(kPraiseNames, name)) move.praise = praise;
  if (const auto aim = valueNamed<Aim>(kAimNames, name); aim && !rest.empty()) {
    if (const auto kind = kindOfLetter(rest[0][0])) move.purpose = Purpose{*aim, *kind};
  }
  if (!move.reason) return;
  Reason& reason = *move.reason;
  if (reason.kind == ReasonKind::Positional) {
    if (const auto feature = valueNamed<Feature>(kFeatureNames, name))
      readFact(reason, *feature, rest);
  } else if (isAboutMate(reason.kind) || isAboutMaterial(reason.kind)) {
    if (const auto motif = valueNamed<Motif>(kMotifNames, name)) readTactic(reason, *motif, rest);
  } else if (const auto draw = valueNamed<Draw>(kDrawNames, name)) {
    reason.draw = draw;
  }
}

}  // namespace malpan
