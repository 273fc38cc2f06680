#pragma once

#include "human/persona.hpp"
#include "search/request.hpp"

namespace malpan {

/// A search, or with a persona the move that it would play.
struct MoveRequest : SearchRequest {
  std::optional<Persona> persona{};
};

}  // namespace malpan
