#include "messages/coaching.hpp"
#include "messages/reason_words.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

std::string tellFact(Language language, std::vector<NamedValue> values, const Fact& fact,
                     Side mover) {
  values.emplace_back("plain", "true");
  values.emplace_back("kind", nameOf(fact.kind));
  values.emplace_back("own", fact.side == mover ? "true" : "false");
  values.emplace_back("thing", say(language, keyOf("feature.", nameOf(fact.feature)), values));
  return say(language, keyOf("plainchange.", nameOf(fact.change)), values) + ' ' +
         sayOf(language, "lesson.", nameOf(fact.feature));
}

/// The dearest piece that is lost, and whether anything comes back for it.
std::string tellGain(Language language, std::vector<NamedValue> values, const ByKind<int>& pieces) {
  PieceKind dearest = PieceKind::Pawn;
  bool free = true;
  for (const PieceKind kind : kPieceKinds) {
    if (pieces[kind] > 0) dearest = kind;
    free = free && pieces[kind] >= 0;
  }
  values.emplace_back("kind", nameOf(dearest));
  return say(language, free ? "plain.free" : "plain.trade", values);
}

}  // namespace

std::string describeReasonPlainly(Language language, const Ply& ply, const Reason& reason) {
  std::vector<NamedValue> values = valuesOfReason(reason);
  if (!reason.facts.empty()) {
    return tellFact(language, values, reason.facts[0], ply.position.sideToMove());
  }
  if (reason.kind == ReasonKind::AllowsDefence) {
    if (!reason.defence) return say(language, "plain.givesTime");
    return say(language, "plain.defence", {{"clause", clauseOf(language, *reason.defence)}});
  }
  if (reason.draw) {
    values.emplace_back("how", sayOf(language, "plaindraw.", nameOf(*reason.draw)));
    return say(language, "plain.draw", values);
  }

  std::string text;
  const auto add = [&](const std::string& sentence) {
    text += (text.empty() ? "" : " ") + sentence;
  };
  const Tactic* const tactic = tacticToTell(reason);
  const auto is = [&](Motif motif) { return tactic != nullptr && tactic->motif == motif; };
  if (isAboutMate(reason.kind) && !is(Motif::HangingKing)) {
    const Position start = startOfProof(ply, reason.kind);
    values.emplace_back("kind", nameOf(start.board().kindAt(reason.line[0].from())));
    const char* const mate = reason.line.size() == 1 ? "plain.mateNow" : "plain.mateSoon";
    add(say(language, start.rules() == RuleSet::KingCapture ? "plain.hunt" : mate, values));
  }
  if (tactic != nullptr) add(say(language, keyOf("plainidea.", nameOf(tactic->motif)), values));
  if (isAboutMaterial(reason.kind) && !is(Motif::HangingPiece) && !is(Motif::LoosePawn) &&
      !reason.promotes()) {
    add(tellGain(language, values, piecesToTell(ply, reason)));
  } else if (text.empty()) {
    add(say(language, "plain.material", values));
  }
  if (reason.find(Motif::IgnoredThreat) != nullptr) add(say(language, "plain.threat"));
  return text;
}

std::string describeIdeaPlainly(Language language, const ReviewedMove& idea) {
  if (!idea.reason) return describeBestPlainly(language, idea);
  return say(language, isAboutMate(idea.reason->kind) ? "plain.forcesWin" : "plain.winsMaterial");
}

std::string describeRefusalPlainly(Language language, const Error& error) {
  const std::string key = keyOf("plainrefusal.", error.cause.name);
  const auto kindOf = [](const std::optional<PlacedPiece>& placed) {
    return placed ? nameOf(placed->piece.kind()) : "";
  };
  const std::string text = say(
      language, key, {{"piece", kindOf(error.facts.mover)}, {"other", kindOf(error.facts.other)}});
  return text == key ? say(language, "plain.refusal") : text;
}

}  // namespace malpan
