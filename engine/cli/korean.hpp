#pragma once

#include <string>
#include <string_view>

namespace malpan {

/// CP949 to UTF-8, by the system's iconv. What it cannot convert becomes U+FFFD.
std::string decodeCp949(std::string_view bytes);

}  // namespace malpan
