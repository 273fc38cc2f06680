#include "messages/reason_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "messages/coaching.hpp"
#include "notation/names.hpp"
#include "search/see.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

/// A longer line is better seen on the board than read.
constexpr std::size_t kMaxPliesNamed = 6;

std::string sanOf(Language language, Position position, std::span<const Move> line) {
  std::vector<std::string> words;
  for (const Move move : line) {
    words.push_back(showMove(language, position, move));
    position = position.after(move);
  }
  return join(words, " ");
}

/// The pieces that count up, or with a `sign` of -1, down: "a rook and 2 pawns".
std::string listMen(Language language, const ByKind<int>& pieces, int sign) {
  std::string list;
  int listed = 0;
  for (const PieceKind kind : kPieceKinds) {
    const int count = pieces[kind] * sign;
    if (count <= 0) continue;
    const std::string some =
        say(language, "coach.pieces", {{"kind", nameOf(kind)}, {"count", count}});
    if (++listed == 2) {
      list = say(language, "coach.both", {{"first", some}, {"last", list}});
    } else {
      list.insert(0, listed == 1 ? some : some + ", ");
    }
  }
  return list;
}

/// These are better told as what a move does than as what a side has.
bool isOfOneMove(const Fact& fact) {
  return fact.feature == Feature::AttackedPiece || fact.feature == Feature::PawnBreak ||
         fact.feature == Feature::MateThreat;
}

class Telling {
 public:
  /// A solution has been played, and so is not told as missed.
  Telling(Language language, const Ply& ply, const Reason& reason, bool isSolution = false)
      : language_(language),
        ply_(ply),
        reason_(reason),
        start_(startOfProof(ply, reason.kind)),
        tactic_(tacticToTell(reason)),
        missed_(isMissed(reason.kind) && !isSolution),
        isSolution_(isSolution),
        values_(valuesOfReason(reason)) {
    values_.emplace_back("move", showMove(language, ply.position, ply.move));
    values_.emplace_back("moves", static_cast<int>(reason.line.size() + 1) / 2);
    values_.emplace_back("first", lineTo(1));
  }

  std::string text() {
    if (!reason_.facts.empty()) return positional(reason_.facts[0]);
    add("side", nameOf(start_.sideToMove()));
    if (reason_.kind == ReasonKind::AllowsDefence) return defence();
    if (isAboutMaterial(reason_.kind)) return material();
    add("line", lineTo(reason_.line.size()));
    return reason_.draw ? draw(*reason_.draw) : mate();
  }

 private:
  void add(std::string_view name, std::string_view value) { values_.emplace_back(name, value); }
  std::string tell(std::string_view key) const { return say(language_, key, values_); }
  bool is(Motif motif) const { return tactic_ != nullptr && tactic_->motif == motif; }
  bool isThreat() const { return reason_.find(Motif::IgnoredThreat) != nullptr; }

  std::string lineTo(std::size_t plies) const {
    return sanOf(language_, start_,
                 std::span(reason_.line).first(std::min(plies, reason_.line.size())));
  }

  std::string defence() {
    if (!reason_.defence) return tell("coach.givesTime");
    add("clause", clauseOf(language_, *reason_.defence));
    return tell("coach.allowsDefence");
  }

  std::string draw(Draw draw) {
    if (reason_.line.empty()) return tell(keyOf("drawn.", nameOf(draw)));
    add("draw", tell(keyOf("drawby.", nameOf(draw))));
    return tell(missed_ ? "coach.missesDraw" : "coach.allowsDraw");
  }

  std::string mate() {
    if (isSolution_ && start_.rules() == RuleSet::KingCapture) return tell("solution.is");
    if (is(Motif::HangingKing)) return tell(missed_ ? "coach.missesKing" : "coach.hangsKing");
    if (start_.rules() == RuleSet::KingCapture) {
      return tell(missed_ ? "coach.missesHunt" : "coach.allowsHunt");
    }
    const bool named = is(Motif::BackRankMate) || is(Motif::SmotheredMate);
    add("mate", tell(named ? keyOf("mate.", nameOf(tactic_->motif)) : "mate.other"));
    const char* const key = missed_ ? "coach.missesMate" : "coach.allowsMate";
    std::string text = tell(isSolution_ ? "solution.mate" : key);
    if (isThreat()) {
      text = tell("coach.ignoresThreat") + ' ' +
             tell(reason_.line.size() == 1 ? "coach.thatIsMate" : "coach.thatIsMateBy");
    }
    if (tactic_ == nullptr || named) return text;
    add("outcome", tell("gain.mate"));
    return text + ' ' + idea();
  }

  std::string idea() {
    add("idea", tell(keyOf("idea.", nameOf(tactic_->motif))));
    return tell("gain.withIdea");
  }

  std::string material() {
    const std::size_t needed = tactic_ != nullptr ? tactic_->plies : pliesToLastCapture();
    const bool shortened = needed > kMaxPliesNamed;
    add("line", lineTo(shortened ? 1 : needed));
    const ByKind<int> pieces = piecesToTell(ply_, reason_);
    const std::string lost = listMen(language_, pieces, -1);
    add("lost", lost);
    const char* const hanging = isSolution_ ? nullptr : keyOfHanging(pieces, lost.empty());
    if (hanging != nullptr) return tell(hanging);

    // A promotion is no trade of a pawn for a queen.
    const bool inPoints = reason_.promotes() && pointsOf(pieces) > 1;
    const char* const inPieces = lost.empty() ? "free" : "trade";
    add("gain", inPoints ? "points" : inPieces);
    add("won", listMen(language_, pieces, 1));
    values_.emplace_back("points", pointsOf(pieces));
    add("outcome", tell(missed_ ? "gain.missed" : "gain.made"));

    const char* const allows = isThreat() ? "coach.ignoresThreatOf" : "coach.allows";
    const char* const opening = isSolution_ ? "solution.is" : allows;
    return tell(missed_ ? "coach.misses" : opening) + ' ' +
           (tactic_ != nullptr ? idea() : tell(shortened ? "gain.within" : "gain.alone"));
  }

  /// A proof can run a ply further, to show that nothing is taken back.
  std::size_t pliesToLastCapture() const {
    const std::vector<Position> positions = positionsAlong(start_, reason_.line);
    const std::size_t last = reason_.line.size() - 1;
    return last == 0 || isNoisy(positions[last], reason_.line[last]) ? last + 1 : last;
  }

  /// One sentence does for a piece that is simply taken. Null if there is more to it.
  const char* keyOfHanging(const ByKind<int>& pieces, bool isFree) const {
    if (tactic_ == nullptr || !isHanging(tactic_->motif) || isThreat() || reason_.line.size() > 2) {
      return nullptr;
    }
    for (const PieceKind kind : kPieceKinds) {
      if (std::max(pieces[kind], 0) != (kind == tactic_->target.piece.kind() ? 1 : 0))
        return nullptr;
    }
    if (!isFree) return missed_ ? "coach.missesDearer" : "coach.hangsDearer";
    if (missed_) return "coach.missesPiece";
    return ply_.move.to() == reason_.line[0].to() ? "coach.offersPiece" : "coach.hangsPiece";
  }

  std::string positional(const Fact& fact) {
    add("side", nameOf(fact.side));
    add("line", lineTo(reason_.line.size()));
    add("kind", nameOf(fact.kind));
    add("at", fact.squares.first().name());
    add("file", std::string(1, fact.squares.first().file().letter()));
    if (isOfOneMove(fact)) return tell(keyOf("thrust.", nameOf(fact.feature)));
    add("plain", "false");
    add("own", fact.side == ply_.position.sideToMove() ? "true" : "false");
    add("thing", tell(keyOf("feature.", nameOf(fact.feature))));
    const std::size_t plies = reason_.line.size();
    const char* const after = plies < kMaxPliesNamed ? "fact.after" : "fact.later";
    add("when", tell(plies <= 1 && fact.holdsIn(start_) ? "fact.atOnce" : after));
    return tell(keyOf("change.", nameOf(fact.change))) + ' ' +
           tell(keyOf("lesson.", nameOf(fact.feature)));
  }

  Language language_;
  const Ply& ply_;
  const Reason& reason_;
  Position start_;
  const Tactic* tactic_;
  bool missed_;
  bool isSolution_;
  std::vector<NamedValue> values_;
};

}  // namespace

std::string clauseOf(Language language, const Purpose& purpose) {
  return say(language, keyOf("aim.", nameOf(purpose.aim)), {{"kind", nameOf(purpose.kind)}});
}

const Tactic* tacticToTell(const Reason& reason) {
  if (reason.tactics.empty()) return nullptr;
  const Motif motif = reason.tactics[0].motif;
  const bool isBeside = isAboutMate(reason.kind) && isHanging(motif);
  return isBeside || motif == Motif::IgnoredThreat ? nullptr : reason.tactics.data();
}

std::vector<NamedValue> valuesOfReason(const Reason& reason) {
  const bool missed =
      isMissed(reason.kind) || (!reason.facts.empty() && reason.facts[0].isOmission());
  std::vector<NamedValue> values{{"missed", missed ? "true" : "false"}};
  if (const Tactic* const tactic = tacticToTell(reason)) {
    values.emplace_back("piece", nameOf(tactic->piece.piece.kind()));
    values.emplace_back("target", nameOf(tactic->target.piece.kind()));
    values.emplace_back("at", tactic->target.square.name());
    const PlacedPiece second = tactic->second.value_or(tactic->target);
    values.emplace_back("second", nameOf(second.piece.kind()));
    values.emplace_back("there", second.square.name());
  }
  return values;
}

ByKind<int> piecesToTell(const Ply& ply, const Reason& reason) {
  ByKind<int> pieces = piecesWon(ply, reason);
  int& knights = pieces[PieceKind::Knight];
  int& bishops = pieces[PieceKind::Bishop];
  while (knights * bishops < 0) {
    knights -= knights / std::abs(knights);
    bishops -= bishops / std::abs(bishops);
  }
  return pieces;
}

std::string describeReason(Language language, const Ply& ply, const Reason& reason) {
  return Telling(language, ply, reason).text();
}

std::string describeIdea(Language language, const ReviewedMove& idea) {
  if (idea.reason) return Telling(language, idea.ply, *idea.reason, true).text();
  const std::span<const Move> line = idea.best.moves;
  const std::string named =
      sanOf(language, idea.ply.position, line.first(std::min(line.size(), kMaxPliesNamed - 1)));
  std::string text = say(language, "solution.is", {{"line", named}});
  if (!idea.purpose) return text;
  return text + ' ' +
         say(language, "solution.does", {{"clause", clauseOf(language, *idea.purpose)}});
}

}  // namespace malpan
