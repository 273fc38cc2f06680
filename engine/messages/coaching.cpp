#include "messages/coaching.hpp"

#include "messages/reason_words.hpp"

namespace malpan {

std::string describeBest(Language language, const ReviewedMove& move) {
  const std::string best = showMove(language, move.ply.position, move.best.moves[0]);
  if (!move.purpose) return say(language, "coach.bestWas", {{"best", best}});
  return say(language, "coach.bestDoes",
             {{"best", best}, {"clause", clauseOf(language, *move.purpose)}});
}

std::string describeBestPlainly(Language language, const ReviewedMove& move) {
  if (!move.purpose) return "";
  return say(language, "plain.bestDoes", {{"clause", clauseOf(language, *move.purpose)}});
}

std::string describePraise(Language language, Praise praise) {
  return sayOf(language, "praise.", nameOf(praise));
}

std::string describeVerdict(Language language, const ReviewedMove& move) {
  if (!move.judgement) return "";
  std::string text = sayOf(language, "judgement.", nameOf(*move.judgement));
  if (move.reason) text += ' ' + describeReason(language, move.ply, *move.reason);
  if (move.reason && isMissed(move.reason->kind)) return text;
  return text + ' ' + describeBest(language, move);
}

}  // namespace malpan
