#pragma once

#include <memory>
#include <string_view>

#include "nnue/network.hpp"

namespace malpan {

/// engine/nnue/malpan.nnue, from a source that cmake/embed.cmake writes.
std::string_view builtInNetworkFile();

/// Null only if that file was damaged when the program was built.
const std::shared_ptr<const Network>& builtInNetwork();

}  // namespace malpan
