#include "messages/coaching.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "notation/move_writer.hpp"

namespace malpan {
namespace {

/// A longer line is better seen on the board than read.
constexpr std::size_t kMaxPliesNamed = 5;

constexpr std::array kJudgementPhrases{Phrase::Inaccuracy, Phrase::Mistake, Phrase::Blunder};

std::string sanOf(Position position, std::span<const Move> line) {
  std::vector<std::string> words;
  for (const Move move : line) {
    words.push_back(writeSan(position, move));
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
    const std::string some = say(language, count == 1 ? Phrase::OneMan : Phrase::SeveralMen,
                                 {.kind = kind, .number = count});
    if (++listed == 2) {
      list = say(language, Phrase::Both, {.text = some, .choices = {list}});
    } else {
      list.insert(0, listed == 1 ? some : some + ", ");
    }
  }
  return list;
}

std::string describeGain(Language language, const Reason& reason, Side side) {
  const bool missed = isMissed(reason.kind);
  // A promotion is no trade of a pawn for a queen.
  if (reason.tactic && reason.tactic->motif == Motif::Promotion && reason.points > 1) {
    return say(language, missed ? Phrase::WouldWinPoints : Phrase::WinsPoints,
               {.side = side, .number = reason.points});
  }
  ByKind<int> pieces = reason.pieces;
  // A knight for a bishop is no news.
  int& knights = pieces[PieceKind::Knight];
  int& bishops = pieces[PieceKind::Bishop];
  while (knights * bishops < 0) {
    knights -= knights / std::abs(knights);
    bishops -= bishops / std::abs(bishops);
  }
  const std::string price = listMen(language, pieces, -1);
  const Facts facts{.side = side, .text = listMen(language, pieces, 1), .choices = {price}};
  if (price.empty()) return say(language, missed ? Phrase::WouldWinMen : Phrase::WinsMen, facts);
  return say(language, missed ? Phrase::WouldWinMenFor : Phrase::WinsMenFor, facts);
}

Phrase phraseOf(Motif motif) {
  switch (motif) {
    case Motif::Fork: return Phrase::Forks;
    case Motif::Pin: return Phrase::Pins;
    case Motif::Skewer: return Phrase::Skewers;
    case Motif::DiscoveredAttack: return Phrase::Uncovers;
    case Motif::Promotion: return Phrase::Queens;
    default: return Phrase::Trades;
  }
}

Phrase phraseOfHanging(const Reason& reason, Move played) {
  const bool free = reason.line.size() == 1;
  if (isMissed(reason.kind)) return free ? Phrase::MissesPiece : Phrase::MissesByLesser;
  if (!free) return Phrase::HangsToLesser;
  return played.to() == reason.line[0].to() ? Phrase::OffersPiece : Phrase::HangsPiece;
}

Phrase phraseOfMate(const Reason& reason, RuleSet rules) {
  const bool missed = isMissed(reason.kind);
  if (reason.tactic && reason.tactic->motif == Motif::HangingKing) {
    return missed ? Phrase::MissesKing : Phrase::HangsKing;
  }
  if (rules == RuleSet::KingCapture) return missed ? Phrase::MissesHunt : Phrase::AllowsHunt;
  if (reason.tactic) return missed ? Phrase::MissesBackRank : Phrase::AllowsBackRank;
  return missed ? Phrase::MissesMate : Phrase::AllowsMate;
}

}  // namespace

std::string describeReason(Language language, const Ply& ply, const Reason& reason) {
  const Position start = startOfProof(ply, reason.kind);
  const std::optional<Tactic>& tactic = reason.tactic;
  const bool missed = isMissed(reason.kind);
  const std::size_t needed = tactic ? tactic->plies : reason.line.size();
  const bool shortened = reason.points > 0 && needed > kMaxPliesNamed;
  Facts facts{.text = writeSan(ply.position, ply.move),
              .number = static_cast<int>(reason.line.size() + 1) / 2,
              .choices = {sanOf(start, std::span(reason.line).first(shortened ? 1 : needed))}};
  if (tactic) {
    facts.mover = tactic->piece;
    facts.other = tactic->target;
    facts.kind = tactic->second;
  }

  if (reason.kind == ReasonKind::AllowsStalemate) {
    return say(language, reason.line.empty() ? Phrase::Stalemates : Phrase::AllowsStalemate, facts);
  }
  if (reason.points == 0) return say(language, phraseOfMate(reason, start.rules()), facts);
  if (tactic && tactic->motif == Motif::HangingPiece) {
    return say(language, phraseOfHanging(reason, ply.move), facts);
  }
  const std::string text = say(language, missed ? Phrase::Misses : Phrase::Allows, facts) + ' ';
  facts.text = describeGain(language, reason, start.sideToMove());
  if (tactic) return text + say(language, phraseOf(tactic->motif), facts);
  return text + (shortened ? say(language, Phrase::Within, facts) : facts.text);
}

std::string describeVerdict(Language language, const ReviewedMove& move) {
  if (!move.judgement) return "";
  std::string text = say(language, kJudgementPhrases[static_cast<std::size_t>(*move.judgement)]);
  if (move.reason) text += ' ' + describeReason(language, move.ply, *move.reason);
  if (move.reason && isMissed(move.reason->kind)) return text;
  return text + ' ' +
         say(language, Phrase::BestWas, {.text = writeSan(move.ply.position, move.best.moves[0])});
}

}  // namespace malpan
