// The part of a game that waits for searches.

#include "game/causes.hpp"
#include "game/game.hpp"

namespace malpan {

bool Game::isComputerToMove() const {
  return phase() == Phase::Playing && computer_ && computer_->side == position().sideToMove();
}

Result<Done> Game::askForHint() {
  if (Result<Done> allowed = requirePlaying(); !allowed) return allowed;
  if (isComputerToMove()) return Error{cause::kHintOutOfTurn};
  if (isFriendToMove()) return Error{cause::kFriendToMove};
  if (hint_) {
    hint_->showsTarget = true;
  } else {
    hintWanted_ = true;
  }
  return Done{};
}

std::optional<SearchPurpose> Game::searchPurpose() const {
  if (drawOffered_ && phase() == Phase::Playing) return SearchPurpose::DrawOffer;
  if (isComputerToMove()) return isPaused() ? std::nullopt : std::optional(SearchPurpose::Move);
  return hintWanted_ ? std::optional(SearchPurpose::Hint) : std::nullopt;
}

std::optional<MoveRequest> Game::pendingSearch() const {
  // Hints and draw offers are judged at full strength, whatever the level.
  constexpr std::uint64_t kHintNodes = 200'000;
  constexpr std::uint64_t kDrawOfferNodes = 100'000;
  const std::optional<SearchPurpose> wanted = searchPurpose();
  if (!wanted) return std::nullopt;

  MoveRequest request{{.start = record_.start(), .moves = record_.moves(), .seed = seed_}};
  if (wanted == SearchPurpose::Move && computer_) {
    setStrength(request, computer_->strength);
    if (clock_) request.limits.clock = clock_->forSearch(computer_->side);
  } else {
    request.limits.nodes = wanted == SearchPurpose::Hint ? kHintNodes : kDrawOfferNodes;
  }
  return request;
}

Result<Response> Game::answer(Move best, Centipawns value) {
  const std::optional<SearchPurpose> wanted = searchPurpose();
  if (!wanted) return Error{cause::kNoSearchPending};
  if (wanted == SearchPurpose::Hint) {
    hintWanted_ = false;
    hint_ = {.move = best};
    assisted_ = true;
    return Response::Hinted;
  }

  const auto after = [](const Result<Done>& action, Response response) -> Result<Response> {
    if (!action) return action.error();
    return response;
  };
  if (wanted == SearchPurpose::DrawOffer) {
    drawOffered_ = false;
    const Response response = answerDrawOffer(position(), isComputerToMove() ? value : -value);
    if (response != Response::AcceptedDraw) return response;
    return after(finish({.winner = std::nullopt, .reason = EndReason::Agreement}), response);
  }
  if (value <= kDraw && !claims().empty()) return after(draw(), Response::ClaimedDraw);
  // Nobody resigns to a player whose flag is about to fall.
  const Side person = opponentOf(position().sideToMove());
  const bool hasTimeToWin = !clock_ || clock_->remaining[person] > Milliseconds(20'000);
  if (computer_ && hasTimeToWin && resigns(*computer_, record_, value)) {
    return after(finish({.winner = person, .reason = EndReason::Resignation}), Response::Resigned);
  }
  return after(play(best), Response::Moved);
}

std::optional<Level> Game::nextLevel() const {
  if (!computer_ || !outcome_) return std::nullopt;
  return levelAfter(*computer_, *outcome_);
}

void Game::dropHint() {
  hintWanted_ = false;
  hint_.reset();
}

}  // namespace malpan
