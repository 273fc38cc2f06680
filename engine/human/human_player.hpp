#pragma once

#include "human/human_model.hpp"
#include "human/persona.hpp"
#include "search/searcher.hpp"

namespace malpan {

struct HumanMove {
  /// Its one line begins with the move.
  SearchReport report;
  /// How long the player would have thought. A host that has somebody watching waits for it.
  Milliseconds thinkingTime{};
};

/// Draws a move from the model, looks at it with a short search, and may think better of it. It
/// needs no limit, and repeats for the request's seed. It is not for King Capture.
HumanMove playLike(Persona persona, const HumanModel& model, Searcher& searcher,
                   const SearchRequest& request, const SearchListener& listener = {});

}  // namespace malpan
