#pragma once

#include "target.hpp"

namespace malpan::fuzz {

/// These readers are JavaScript, so each input goes to server.js, which says what ran.
std::vector<Target> nodeTargets();

}  // namespace malpan::fuzz
