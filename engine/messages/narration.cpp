#include "messages/narration.hpp"

#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

std::string points(int halfPoints) {
  return std::to_string(halfPoints / 2) + (halfPoints % 2 == 0 ? "" : ".5");
}

std::string describeLead(Language language, const BySide<Score>& scores) {
  const std::optional<Side> leader = leaderOf(scores);
  if (!leader) return say(language, "score.level");
  const int lead = scores[*leader].halfPoints() - scores[opponentOf(*leader)].halfPoints();
  return say(language, "score.lead", {{"side", nameOf(*leader)}, {"points", points(lead)}});
}

}  // namespace

std::string describeRules(Language language, RuleSet rules) {
  return sayOf(language, "rules.", nameOf(rules));
}

std::string describeMove(Language language, const Ply& ply) {
  const auto& [position, move] = ply;
  const Side side = position.sideToMove();
  if (move == kNoMove) return sayOfSide(language, "move.pass", side);
  if (move.isCastling()) {
    const bool kingside = Castling::of(move).wing() == Wing::Kingside;
    return sayOfSide(language, kingside ? "move.kingside" : "move.queenside", side);
  }

  const std::optional<Piece> taken = position.capturedBy(move);
  const char* const capture = move.isEnPassant() ? "move.enPassant" : "move.capture";
  std::string text = say(language, taken ? capture : "move.plain",
                         {{"side", nameOf(side)},
                          {"piece", nameOf(position.board().placedAt(move.from()).piece.kind())},
                          {"from", move.from().name()},
                          {"to", move.to().name()},
                          {"other", taken ? nameOf(taken->kind()) : ""},
                          {"at", move.captureSquare().name()}});
  if (const std::optional<PieceKind> kind = move.promotion()) {
    text += ' ' + say(language, "move.promotion", {{"kind", nameOf(*kind)}});
  }
  return text;
}

std::string describeOutcome(Language language, const Outcome& outcome) {
  const std::string_view reason = nameOf(outcome.reason);
  if (!outcome.winner) return sayOf(language, "draw.", reason);
  return sayOfSide(language, std::string("win.").append(reason), *outcome.winner);
}

std::string describeNews(Language language, const Game& game) {
  if (const std::optional<Outcome>& outcome = game.outcome()) {
    return describeOutcome(language, *outcome);
  }
  std::vector<std::string> news;
  if (game.position().isInCheck()) {
    news.push_back(sayOfSide(language, "game.inCheck", game.position().sideToMove()));
  }
  if (const std::vector<EndReason> claims = game.claims(); !claims.empty()) {
    const bool repeated = claims[0] == EndReason::ThreefoldRepetition;
    news.push_back(say(language, repeated ? "game.canClaimRepetition" : "game.canClaimFiftyMoves"));
  }
  return join(news, " ");
}

std::string describeState(Language language, const Game& game) {
  if (game.phase() == Phase::Ready) return say(language, "game.notBegun");
  if (game.outcome()) return describeOutcome(language, *game.outcome());
  const Position& position = game.position();
  const Side side = position.sideToMove();
  const char* turn = "game.toMove";
  if (game.computer()) turn = game.isComputerToMove() ? "game.thinking" : "game.yourMove";
  if (game.friendSide()) turn = game.isFriendToMove() ? "game.friendsMove" : "game.yourMove";
  if (game.isPaused()) turn = "game.paused";
  // A check already says whose turn it is.
  std::vector<std::string> parts{
      position.isInCheck() && !game.isPaused() ? "" : sayOfSide(language, turn, side),
      describeNews(language, game)};
  if (position.board().kingAttackers(opponentOf(position.sideToMove())).any()) {
    parts.push_back(sayOfSide(language, "game.kingLeftAttacked", opponentOf(side)));
  }
  std::erase(parts, "");
  return join(parts, " ");
}

std::string describePosition(Language language, const Position& position) {
  if (const std::optional<Outcome> outcome = outcomeWithoutMoves(position)) {
    return describeOutcome(language, *outcome);
  }
  return sayOfSide(language, position.isInCheck() ? "game.inCheck" : "game.toMove",
                   position.sideToMove());
}

std::string describeClocks(Language language, const GameClock& clock) {
  return say(language, "game.clocks",
             {{"white", writeClockFace(clock.remaining[Side::White])},
              {"black", writeClockFace(clock.remaining[Side::Black])}});
}

std::string describeHint(Language language, const Position& position, const Hint& hint) {
  return say(language, hint.showsTarget ? "hint.move" : "hint.piece",
             {{"piece", nameOf(position.board().placedAt(hint.move.from()).piece.kind())},
              {"from", hint.move.from().name()},
              {"to", shownTarget(hint.move, position.rules()).name()},
              {"move", showMove(language, position, hint.move)}});
}

std::string describeResponse(Language language, const Game& game, Response response) {
  switch (response) {
    case Response::Resigned: return say(language, "computer.resigns");
    case Response::ClaimedDraw: return say(language, "computer.claims");
    case Response::AcceptedDraw: return say(language, "computer.accepts");
    case Response::DeclinedAhead: return say(language, "computer.declinesAhead");
    case Response::DeclinedEarly: return say(language, "computer.declinesEarly");
    case Response::Hinted:
    case Response::Moved: break;
  }
  // A move clears any hint.
  if (const std::optional<Hint>& hint = game.hint())
    return describeHint(language, game.position(), *hint);
  const auto& [position, move] = game.record().plies().back();
  return say(language, "computer.plays", {{"move", showMove(language, position, move)}});
}

std::string describeScores(Language language, const Game& game) {
  const BySide<Score> scores = game.scores();
  std::string text;
  for (const Side side : kSides) {
    text += say(language, "score.side",
                {{"side", nameOf(side)}, {"points", points(scores[side].halfPoints())}});
    text += '\n';
  }
  const std::optional<Outcome>& outcome = game.outcome();
  return text + (outcome ? describeOutcome(language, *outcome) : describeLead(language, scores));
}

}  // namespace malpan
