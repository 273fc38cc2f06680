#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coach/reason.hpp"
#include "messages/wording.hpp"

// What the full and the plain wording of a reason share.
namespace malpan {

inline std::string keyOf(std::string_view group, std::string_view id) {
  return std::string(group) + std::string(id);
}

/// "gets the queen out of danger"
std::string clauseOf(Language language, const Purpose& purpose);

/// The one that the words tell of, if any.
const Tactic* tacticToTell(const Reason& reason);

/// "missed", and the tactic's "piece", "target", "at" and "second".
std::vector<NamedValue> valuesOfReason(const Reason& reason);

/// What is won, leaving out a knight for a bishop.
ByKind<int> piecesToTell(const Ply& ply, const Reason& reason);

}  // namespace malpan
