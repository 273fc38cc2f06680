#include <emscripten/bind.h>

#include <cmath>

#include "api/wasm/causes.hpp"
#include "api/wasm/notes.hpp"
#include "api/wasm/reason.hpp"
#include "api/wasm/search_calls.hpp"
#include "api/wasm/values.hpp"
#include "coach/likely_moves.hpp"
#include "coach/reviewer.hpp"
#include "coach/saved_review.hpp"
#include "coach/threat.hpp"
#include "messages/coaching.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"

namespace malpan::js {
namespace {

val percentOf(Percent percent) { return val(inTenths(percent) / 10.0); }

val adviceOf(const ReviewedMove& move) {
  val object = val::object();
  object.set("text", describeBest(language, move));
  object.set("plainText", describeBestPlainly(language, move));
  return object;
}

val praiseOf(Praise praise) {
  val object = val::object();
  object.set("kind", kName(praise));
  object.set("text", describePraise(language, praise));
  return object;
}

val reviewedMoveOf(const ReviewedMove& move) {
  const RuleSet rules = move.ply.position.rules();
  val object = val::object();
  object.set("move", writeUci(move.ply.move, rules));
  object.set("best", writeUci(move.best.moves[0], rules));
  object.set("judgement", orNull(move.judgement, kName));
  object.set("reason", orNull(move.reason, [&](const Reason& reason) {
               return reasonOf(move.ply, reason, move.best.moves);
             }));
  object.set("advice", move.judgement ? adviceOf(move) : val::null());
  object.set("praise", orNull(move.praise, praiseOf));
  object.set("book", move.book);
  object.set("bestLine", uciOf(move.best.moves, rules));
  object.set("score", evaluationOf(move.evaluation()));
  object.set("winChance", percentOf(move.whitesChance()));
  object.set("loss", percentOf(move.loss()));
  object.set("goodEnough", move.isGoodEnough());
  object.set("saved", saveReviewedMove(move));
  return object;
}

val reviewOf(const std::vector<ReviewedMove>& moves) {
  val accuracy = val::object();
  for (const Side side : kSides) {
    accuracy.set(kName(side), orNull(accuracyOf(moves, side), percentOf));
  }
  val object = val::object();
  object.set("moves", arrayOf(moves, reviewedMoveOf));
  object.set("accuracy", accuracy);
  object.set("keyMoments",
             arrayOf(keyMoments(moves), [](std::size_t place) { return static_cast<int>(place); }));
  if (!moves.empty() && moves.front().isDeep) object.set("deep", true);
  return object;
}

Result<std::vector<ReviewedMove>> reviewedMoves(const val& options, const val& onProgress) {
  const Result<Line> line = readLine(options, NullMoves::Allowed);
  if (!line) return line.error();
  const Record record(line->start, line->moves);

  const int skip = toCount(options["skip"].as<double>());
  if (skip < 0) return Error{cause::kBadLimit, {.text = "skip", .number = 0}};
  const std::size_t skipped = std::min(static_cast<std::size_t>(skip), line->moves.size());
  if (const val saved = options["saved"]; !saved.isUndefined()) {
    return restoreReview(std::span(record.plies()).subspan(skipped), textsOf(saved));
  }
  const SearcherLock searcher;
  if (!searcher) return Error{cause::kSearchRunning};
  ReviewOptions asked{.skipped = skipped, .book = onlyBook, .isDeep = options["deep"].isTrue()};
  if (const Result<const HumanModel*> model = humanModelFor(line->start.rules()))
    asked.humanModel = *model;
  for (const Side side : kSides) {
    const val rating = options["ratings"][kName(side)];
    if (!rating.isUndefined()) asked.ratings[side] = toCount(std::floor(rating.as<double>()));
  }
  return reviewGame(record, asked, *searcher,
                    [&](double done) { return onProgress(done).isTrue(); });
}

Answer<"api.Review"> review(const Checked& options,
                            const Js<"(fraction: number) => boolean">& onProgress) {
  const Result<std::vector<ReviewedMove>> moves = reviewedMoves(options, onProgress);
  return moves ? success(reviewOf(*moves)) : refuse(moves.error());
}

val threatOf(const Threat& threat) {
  const ReviewedMove& idea = threat.idea;
  val object = val::object();
  object.set("move", moveOf(idea.ply));
  object.set("direct", threat.isDirect);
  object.set("text", idea.reason ? describeIdea(language, idea) : "");
  return object;
}

val likelyMoveOf(const LikelyMove& likely) {
  const ReviewedMove& move = likely.move;
  val object = val::object();
  object.set("move", moveOf(move.ply));
  object.set("probability", likely.probability);
  object.set("judgement", orNull(move.judgement, kName));
  object.set("score", evaluationOf(move.evaluation()));
  object.set("loss", percentOf(move.loss()));
  return object;
}

/// The threat, or with a rating the likely moves. Each binding adds to the first download, so one
/// serves both.
Answer<"unknown"> studyQuestion(const Checked& options, const Js<"() => void">& onProgress) {
  const Result<Line> line = readLine(options, NullMoves::Allowed);
  if (!line) return refuse(line.error());
  const SearcherLock searcher;
  if (!searcher) return refuse({cause::kSearchRunning});
  searcher->forget();
  const GameSearch game(Record(line->start, line->moves), *searcher);
  const val rating = options["rating"];
  if (rating.isUndefined()) return success(orNull(threatAtEnd(game), threatOf));

  const Result<const HumanModel*> model = humanModelFor(line->start.rules());
  if (!model) return refuse(model.error());
  return success(
      arrayOf(likelyMovesAtEnd(game, **model, toCount(rating.as<double>()), [&] { onProgress(); }),
              likelyMoveOf));
}

void useTables(const std::string& book, const std::string& baseline) {
  onlyBook = book;
  onlyBaseline = baseline;
}

Answer<"api.Gauged"> gauge(double score, bool isMate) {
  const Centipawns value = valueOf(score, isMate);
  val object = val::object();
  object.set("score",
             evaluationOf({.value = movesToMate(value).value_or(value), .isMate = isMate}));
  object.set("winChance", percentOf(winChance(value)));
  return success(object);
}

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
  emscripten::function("review", &review);
  emscripten::function("studyQuestion", &studyQuestion);
  emscripten::function("useTables", &useTables);
  emscripten::function("gauge", &gauge);
}

}  // namespace malpan::js
