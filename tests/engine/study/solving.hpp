#pragma once

#include "base/text.hpp"
#include "cli/built_in_network.hpp"
#include "messages/coaching.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "study/exercise.hpp"
#include "support.hpp"

namespace malpan {

inline Exercise exerciseOf(Goal goal, std::string_view fen, std::string_view solution = "",
                           RuleSet rules = RuleSet::Standard) {
  const Position start = *startOfExercise(*parseFen(fen), rules, goal);
  return {
      .goal = goal, .record = Record(start), .solution = *readMoves(start, splitWords(solution))};
}

/// Plays what is accepted. "wrong: Its reason." or "right Kf8".
inline std::string tryMove(Exercise& exercise, std::string_view text) {
  static Searcher searcher(2, builtInNetwork().get());
  const Ply ply{exercise.position(), moveOf(exercise.position(), text)};
  const Attempt attempt = judgeAttempt(exercise, ply.move, searcher);
  std::string told(nameOf(attempt.verdict));
  if (attempt.reason) told += ": " + describeReason(english(), ply, *attempt.reason);
  if (!attempt.reply) return told;
  exercise.record.play(ply.move);
  if (attempt.reply != kNoMove) told += ' ' + writeSan(exercise.position(), *attempt.reply);
  exercise.record.play(*attempt.reply);
  return told;
}

}  // namespace malpan
