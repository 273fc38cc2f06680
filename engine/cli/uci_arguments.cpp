#include "cli/uci_arguments.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <map>

#include "base/text.hpp"
#include "messages/wording.hpp"
#include "notation/causes.hpp"
#include "notation/fen.hpp"
#include "notation/typed_move.hpp"

namespace malpan {
namespace {

using Numbers = std::map<std::string, std::int64_t>;

constexpr std::array<std::string_view, 9> kNumbered{
    "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"};

/// A clock that has run out is sent as a negative number. The ceiling keeps sums from overflowing.
std::optional<std::int64_t> readNumber(const std::string& word) {
  std::int64_t number = 0;
  const char* end = word.data() + word.size();
  const std::from_chars_result result = std::from_chars(word.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return std::clamp<std::int64_t>(number, 0, 1'000'000'000'000);
}

Limits limitsOf(const Numbers& numbers, Side side, Milliseconds overhead) {
  const auto find = [&numbers](const std::string& name) {
    const auto found = numbers.find(name);
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
  };
  const auto count = [&find](const std::string& name) -> std::optional<int> {
    const std::optional<std::int64_t> number = find(name);
    if (!number) return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(*number, 1, kMaxDepth));
  };

  Limits limits{.depth = count("depth"), .mate = count("mate")};
  if (const auto nodes = find("nodes")) limits.nodes = static_cast<std::uint64_t>(*nodes);
  if (const auto time = find("movetime")) limits.moveTime = Milliseconds(*time);
  const std::string colour = side == Side::White ? "w" : "b";
  if (const auto time = find(colour + "time")) {
    limits.clock = {.remaining = std::max(Milliseconds(*time) - overhead, Milliseconds(0)),
                    .increment = Milliseconds(find(colour + "inc").value_or(0)),
                    .movesToGo = find("movestogo") == 0 ? std::nullopt : count("movestogo")};
  }
  return limits;
}

}  // namespace

TextResult<SearchRequest> readUciPosition(std::span<const std::string> words, RuleSet rules) {
  const auto setUpLength = static_cast<std::size_t>(
      std::ranges::find_if(words, [](const auto& word) { return toLower(word) == "moves"; }) -
      words.begin());
  const std::string kind = words.empty() ? "" : toLower(words[0]);
  if (kind != "fen" && (kind != "startpos" || setUpLength != 1)) {
    return std::string("Write `position startpos` or `position fen FEN`, then any `moves`.");
  }
  const Result<ValidSetup> setup = readStart(
      kind == "fen" ? std::optional(join(words.subspan(1, setUpLength - 1), " ")) : std::nullopt,
      rules);
  if (!setup) return say(english(), setup.error());

  const Result<std::vector<Move>> moves =
      readMoves(setup->position, words.subspan(std::min(setUpLength + 1, words.size())));
  if (!moves) return say(english(), moves.error());
  return SearchRequest{.start = setup->position, .moves = *moves};
}

Go readGo(std::span<const std::string> words, const Position& root, Milliseconds overhead) {
  Go go;
  Numbers numbers;
  bool listsMoves = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word = toLower(words[i]);
    if (word == "infinite") {
      go.waitsForStop = true;
    } else if (word == "ponder") {
      go.ponders = true;
    } else if (word == "searchmoves") {
      listsMoves = true;
    } else if (std::ranges::find(kNumbered, word) != kNumbered.end()) {
      const auto number = i + 1 < words.size() ? readNumber(words[++i]) : std::nullopt;
      if (!number) go.complaints.push_back(word + " takes a whole number, and is taken as 0.");
      numbers[word] = number.value_or(0);
    } else if (!listsMoves) {
      go.complaints.push_back(
          say(english(),
              Error{cause::kUnknownOption,
                    {.input = words[i], .choices = {"depth", "nodes", "movetime", "infinite"}}}));
    } else if (const auto move = readMoves(root, words.subspan(i, 1)); !move) {
      go.complaints.push_back(say(english(), move.error()));
    } else if (std::ranges::count(go.candidates, move->front()) == 0) {
      go.candidates.push_back(move->front());
    }
  }
  go.limits = limitsOf(numbers, root.sideToMove(), overhead);
  return go;
}

}  // namespace malpan
