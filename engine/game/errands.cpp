// The part of a game that waits for searches.

#include "game/game.hpp"

namespace malpan {

bool Game::isComputerToMove() const {
  return phase() == Phase::Playing && computer_ && computer_->side == position().sideToMove();
}

Result<Done> Game::askForHint() {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  if (isComputerToMove()) return Error{Cause::HintOutOfTurn};
  if (hint_) {
    hint_->showsTarget = true;
  } else {
    hintWanted_ = true;
  }
  return Done{};
}

std::optional<Errand> Game::errand() const {
  if (drawOffered_) return Errand::DrawOffer;
  if (isComputerToMove()) return Errand::Move;
  return hintWanted_ ? std::optional(Errand::Hint) : std::nullopt;
}

std::optional<SearchRequest> Game::pendingSearch() const {
  // Hints and draw offers are judged at full strength, whatever the level.
  constexpr std::uint64_t kHintNodes = 400'000;
  constexpr std::uint64_t kDrawOfferNodes = 100'000;
  const std::optional<Errand> wanted = errand();
  if (!wanted) return std::nullopt;

  SearchRequest request{.start = record_.start(), .seed = seed_};
  for (const Ply& ply : record_.plies()) request.moves.push_back(ply.move);
  if (wanted == Errand::Move && computer_) {
    request.level = computer_->level;
  } else {
    request.limits.nodes = wanted == Errand::Hint ? kHintNodes : kDrawOfferNodes;
  }
  return request;
}

Result<Response> Game::answer(Move best, Centipawns value) {
  const std::optional<Errand> wanted = errand();
  if (!wanted) return Error{Cause::NoSearchPending};
  if (wanted == Errand::Hint) {
    hintWanted_ = false;
    hint_ = {.move = best};
    return Response::Hinted;
  }

  Response response = Response::Moved;
  EndReason reason = EndReason::Agreement;
  if (wanted == Errand::DrawOffer) {
    drawOffered_ = false;
    response = answerDrawOffer(position(), isComputerToMove() ? value : -value);
    if (response != Response::AcceptedDraw) return response;
  } else if (const std::vector<EndReason> open = claims(); !open.empty() && value <= kDraw) {
    response = Response::ClaimedDraw;
    reason = open.front();
  }
  const Result<Done> done =
      response == Response::Moved ? play(best) : finish({.winner = std::nullopt, .reason = reason});
  if (!done) return done.error();
  return response;
}

std::optional<Level> Game::nextLevel() const {
  if (!computer_ || !outcome_) return std::nullopt;
  return levelAfter(*computer_, *outcome_);
}

void Game::dropRequests() {
  drawOffered_ = false;
  hintWanted_ = false;
  hint_.reset();
}

}  // namespace malpan
