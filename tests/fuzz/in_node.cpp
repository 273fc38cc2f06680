#include "in_node.hpp"

#include <array>
#include <functional>

#include "base/text.hpp"
#include "tools/match/process.hpp"

namespace malpan::fuzz {
namespace {

/// libFuzzer keeps an input that sets a new one of these, as it would for new code of its own.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 65'536> counters;

/// A run has one target, so `name` is always the same.
bool checkInNode(const std::string& name, std::string_view input) {
  static Process server("node tests/fuzz/server.js " + name);
  std::string bytes;
  for (const char c : input) bytes += std::to_string(static_cast<std::uint8_t>(c)) + ' ';
  server.writeLine(bytes);

  const std::string answer =
      server.readLine(std::chrono::steady_clock::now() + std::chrono::seconds(10)).value_or("none");
  expect(answer.starts_with("ran "), "the input is read or refused", answer);
  for (const std::string& mark : splitWords(answer)) {
    counters[std::hash<std::string>()(mark) % counters.size()] = 1;
  }
  return answer.starts_with("ran accepted");
}

}  // namespace

std::vector<Target> nodeTargets() {
  return {{"links", [](std::string_view input) { return checkInNode("links", input); }, {}},
          {"pack", [](std::string_view input) { return checkInNode("pack", input); }, {}}};
}

}  // namespace malpan::fuzz
