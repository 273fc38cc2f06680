#include "messages/narration.hpp"

#include "base/text.hpp"
#include "notation/move_writer.hpp"

namespace malpan {
namespace {

std::string points(int halfPoints) {
  return std::to_string(halfPoints / 2) + (halfPoints % 2 == 0 ? "" : ".5");
}

Phrase phraseFor(const Outcome& outcome) {
  switch (outcome.reason) {
    case EndReason::KingCaptured: return Phrase::WinsByKingCapture;
    case EndReason::Checkmate: return Phrase::WinsByCheckmate;
    case EndReason::Stalemate: return Phrase::DrawByStalemate;
    case EndReason::InsufficientMaterial: return Phrase::DrawByMaterial;
    case EndReason::DeadPosition: return Phrase::DrawByDeadPosition;
    case EndReason::ThreefoldRepetition: return Phrase::DrawByThreefold;
    case EndReason::FivefoldRepetition: return Phrase::DrawByFivefold;
    case EndReason::FiftyMoves: return Phrase::DrawByFiftyMoves;
    case EndReason::SeventyFiveMoves: return Phrase::DrawBySeventyFiveMoves;
    case EndReason::Resignation: return Phrase::WinsByResignation;
    case EndReason::Agreement: return Phrase::DrawByAgreement;
    case EndReason::Timeout: return outcome.winner ? Phrase::WinsOnTime : Phrase::DrawOnTime;
    case EndReason::Ended: break;
  }
  return outcome.winner ? Phrase::WinsOnScore : Phrase::DrawOnScore;
}

std::string describeLead(Language language, const BySide<Score>& scores) {
  const std::optional<Side> leader = leaderOf(scores);
  if (!leader) return say(language, Phrase::ScoresLevel);
  const int lead = scores[*leader].halfPoints() - scores[opponentOf(*leader)].halfPoints();
  return say(language, Phrase::Leads, {.side = leader, .text = points(lead)});
}

}  // namespace

std::string describeRules(Language language, RuleSet rules) {
  if (rules == RuleSet::KingCapture) return say(language, Phrase::KingCaptureRules);
  return say(language, rules == RuleSet::Standard ? Phrase::StandardRules : Phrase::Chess960Rules);
}

std::string describeMove(Language language, const Ply& ply) {
  const auto& [position, move] = ply;
  if (move == kNoMove) return say(language, Phrase::Passes, {.side = position.sideToMove()});
  Facts facts{.mover = position.board().placedAt(move.from()),
              .target = move.to(),
              .side = position.sideToMove(),
              .kind = move.promotion()};
  if (move.isCastling()) {
    const bool kingside = Castling::of(move).wing() == Wing::Kingside;
    return say(language, kingside ? Phrase::CastlesKingside : Phrase::CastlesQueenside, facts);
  }

  Phrase phrase = Phrase::Moves;
  if (position.capturedBy(move)) {
    facts.other = position.board().placedAt(move.captureSquare());
    phrase = move.isEnPassant() ? Phrase::CapturesEnPassant : Phrase::Captures;
  }
  std::string text = say(language, phrase, facts);
  if (move.promotion()) text += ' ' + say(language, Phrase::Promotes, facts);
  return text;
}

std::string describeOutcome(Language language, const Outcome& outcome) {
  return say(language, phraseFor(outcome), {.side = outcome.winner});
}

std::string describeNews(Language language, const Game& game) {
  if (const std::optional<Outcome>& outcome = game.outcome()) {
    return describeOutcome(language, *outcome);
  }
  std::vector<std::string> news;
  if (game.position().isInCheck()) {
    news.push_back(say(language, Phrase::InCheck, {.side = game.position().sideToMove()}));
  }
  if (const std::vector<EndReason> claims = game.claims(); !claims.empty()) {
    const bool repeated = claims[0] == EndReason::ThreefoldRepetition;
    news.push_back(
        say(language, repeated ? Phrase::CanClaimRepetition : Phrase::CanClaimFiftyMoves));
  }
  return join(news, " ");
}

std::string describeState(Language language, const Game& game) {
  if (game.phase() == Phase::Ready) return say(language, Phrase::NotBegun);
  if (game.outcome()) return describeOutcome(language, *game.outcome());
  const Position& position = game.position();
  const Facts facts{.side = position.sideToMove()};
  Phrase turn = Phrase::ToMove;
  if (game.computer()) turn = game.isComputerToMove() ? Phrase::Thinking : Phrase::YourMove;
  if (game.friendSide()) turn = game.isFriendToMove() ? Phrase::FriendsMove : Phrase::YourMove;
  if (game.isPaused()) turn = Phrase::Paused;
  // A check already says whose turn it is.
  std::vector<std::string> parts{
      position.isInCheck() && !game.isPaused() ? "" : say(language, turn, facts),
      describeNews(language, game)};
  if (position.board().kingAttackers(opponentOf(position.sideToMove())).any()) {
    parts.push_back(say(language, Phrase::KingLeftAttacked, facts));
  }
  std::erase(parts, "");
  return join(parts, " ");
}

std::string describePosition(Language language, const Position& position) {
  if (const std::optional<Outcome> outcome = outcomeWithoutMoves(position)) {
    return describeOutcome(language, *outcome);
  }
  return say(language, position.isInCheck() ? Phrase::InCheck : Phrase::ToMove,
             {.side = position.sideToMove()});
}

std::string describeClocks(Language language, const GameClock& clock) {
  const auto face = [&](Side side, Phrase name) {
    return say(language, name) + ' ' + writeClockFace(clock.remaining[side]);
  };
  const std::string faces =
      face(Side::White, Phrase::White) + ", " + face(Side::Black, Phrase::Black);
  return say(language, Phrase::Clocks, {.text = faces});
}

std::string describeHint(Language language, const Position& position, const Hint& hint) {
  return say(language, hint.showsTarget ? Phrase::HintMove : Phrase::HintPiece,
             {.mover = position.board().placedAt(hint.move.from()),
              .target = shownTarget(hint.move, position.rules()),
              .text = writeSan(position, hint.move)});
}

std::string describeResponse(Language language, const Game& game, Response response) {
  switch (response) {
    case Response::ClaimedDraw: return say(language, Phrase::ComputerClaims);
    case Response::AcceptedDraw: return say(language, Phrase::DrawAccepted);
    case Response::DeclinedAhead: return say(language, Phrase::DrawDeclinedAhead);
    case Response::DeclinedEarly: return say(language, Phrase::DrawDeclinedEarly);
    case Response::Hinted:
    case Response::Moved: break;
  }
  // A move clears any hint.
  if (const std::optional<Hint>& hint = game.hint())
    return describeHint(language, game.position(), *hint);
  const auto& [position, move] = game.record().plies().back();
  return say(language, Phrase::ComputerPlays, {.text = writeSan(position, move)});
}

std::string describeScores(Language language, const Game& game) {
  const BySide<Score> scores = game.scores();
  std::string text;
  for (const Side side : kSides) {
    const Facts facts{.side = side, .text = points(scores[side].halfPoints())};
    text += say(language, Phrase::ScoreLine, facts) + '\n';
  }
  const std::optional<Outcome>& outcome = game.outcome();
  return text + (outcome ? describeOutcome(language, *outcome) : describeLead(language, scores));
}

}  // namespace malpan
