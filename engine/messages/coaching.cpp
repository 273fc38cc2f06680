#include "messages/coaching.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

/// A longer line is better seen on the board than read.
constexpr std::size_t kMaxPliesNamed = 5;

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

void addGain(std::vector<NamedValue>& values, Language language, const Reason& reason, Side side) {
  ByKind<int> pieces = reason.pieces;
  // A knight for a bishop is no news.
  int& knights = pieces[PieceKind::Knight];
  int& bishops = pieces[PieceKind::Bishop];
  while (knights * bishops < 0) {
    knights -= knights / std::abs(knights);
    bishops -= bishops / std::abs(bishops);
  }
  const std::string lost = listMen(language, pieces, -1);
  std::string_view gain = lost.empty() ? "free" : "trade";
  // A promotion is no trade of a pawn for a queen.
  if (reason.tactic && reason.tactic->motif == Motif::Promotion && reason.points > 1)
    gain = "points";
  values.insert(values.end(), {{"side", nameOf(side)},
                               {"missed", isMissed(reason.kind) ? "true" : "false"},
                               {"gain", gain},
                               {"won", listMen(language, pieces, 1)},
                               {"lost", lost},
                               {"points", reason.points}});
}

const char* keyOfGain(Motif motif) {
  switch (motif) {
    case Motif::Fork: return "gain.fork";
    case Motif::Pin: return "gain.pin";
    case Motif::Skewer: return "gain.skewer";
    case Motif::DiscoveredAttack: return "gain.discoveredAttack";
    case Motif::Promotion: return "gain.promotion";
    default: return "gain.exchange";
  }
}

const char* keyOfHanging(const Reason& reason, Move played) {
  const bool free = reason.line.size() == 1;
  if (isMissed(reason.kind)) return free ? "coach.missesPiece" : "coach.missesByLesser";
  if (!free) return "coach.hangsToLesser";
  return played.to() == reason.line[0].to() ? "coach.offersPiece" : "coach.hangsPiece";
}

const char* keyOfMate(const Reason& reason, RuleSet rules) {
  const bool missed = isMissed(reason.kind);
  if (reason.tactic && reason.tactic->motif == Motif::HangingKing) {
    return missed ? "coach.missesKing" : "coach.hangsKing";
  }
  if (rules == RuleSet::KingCapture) return missed ? "coach.missesHunt" : "coach.allowsHunt";
  if (reason.tactic) return missed ? "coach.missesBackRank" : "coach.allowsBackRank";
  return missed ? "coach.missesMate" : "coach.allowsMate";
}

}  // namespace

std::string describeReason(Language language, const Ply& ply, const Reason& reason) {
  const Position start = startOfProof(ply, reason.kind);
  const std::optional<Tactic>& tactic = reason.tactic;
  const bool missed = isMissed(reason.kind);
  const std::size_t needed = tactic ? tactic->plies : reason.line.size();
  const bool shortened = reason.points > 0 && needed > kMaxPliesNamed;
  std::vector<NamedValue> values{
      {"move", writeSan(ply.position, ply.move)},
      {"moves", static_cast<int>(reason.line.size() + 1) / 2},
      {"line", sanOf(start, std::span(reason.line).first(shortened ? 1 : needed))}};
  if (tactic) {
    values.insert(values.end(), {{"piece", nameOf(tactic->piece.piece.kind())},
                                 {"target", nameOf(tactic->target.piece.kind())},
                                 {"at", tactic->target.square.name()},
                                 {"second", tactic->second ? nameOf(*tactic->second) : ""}});
  }

  if (reason.kind == ReasonKind::AllowsStalemate) {
    return say(language, reason.line.empty() ? "coach.stalemates" : "coach.allowsStalemate",
               values);
  }
  if (reason.points == 0) return say(language, keyOfMate(reason, start.rules()), values);
  if (tactic && tactic->motif == Motif::HangingPiece) {
    return say(language, keyOfHanging(reason, ply.move), values);
  }
  addGain(values, language, reason, start.sideToMove());
  const char* const withoutMotif = shortened ? "gain.within" : "gain.plain";
  return say(language, missed ? "coach.misses" : "coach.allows", values) + ' ' +
         say(language, tactic ? keyOfGain(tactic->motif) : withoutMotif, values);
}

std::string describeVerdict(Language language, const ReviewedMove& move) {
  if (!move.judgement) return "";
  std::string text = sayOf(language, "judgement.", nameOf(*move.judgement));
  if (move.reason) text += ' ' + describeReason(language, move.ply, *move.reason);
  if (move.reason && isMissed(move.reason->kind)) return text;
  return text + ' ' +
         say(language, "coach.bestWas",
             {{"best", writeSan(move.ply.position, move.best.moves[0])}});
}

}  // namespace malpan
