#pragma once

#include <optional>

#include "rules/error.hpp"
#include "rules/position.hpp"

namespace malpan {

/// The fault of a check that no move could have given, such as one by three pieces. It is no part
/// of `validate`, because games that begin so have been stored and can be played through.
std::optional<Error> findImpossibleCheck(const Position& position);

}  // namespace malpan
