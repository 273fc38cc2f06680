#pragma once

#include "explorer/rating_book.hpp"

namespace malpan::js {

/// Empty until the module is handed one.
inline RatingBook onlyRatingBook;

}  // namespace malpan::js
