#pragma once

#include "cli/built_in_network.hpp"
#include "human/human_player.hpp"
#include "human/move_request.hpp"

namespace malpan {

/// A persona's move comes at once: a script or a match should not wait for its thinking time.
inline SearchReport searchOrPlay(Searcher& searcher, const MoveRequest& request,
                                 const SearchListener& listener = {}) {
  if (!request.persona) return searcher.search(request, listener);
  return playLike(*request.persona, *builtInHumanModel(), searcher, request, listener).report;
}

}  // namespace malpan
