#pragma once

#include "target.hpp"

namespace malpan::fuzz {

/// Links are read in JavaScript, so each input goes to links-server.js, which says what ran.
Target linksTarget();

}  // namespace malpan::fuzz
