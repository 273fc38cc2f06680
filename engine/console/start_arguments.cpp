#include "console/start_arguments.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

bool isFenKeyword(const std::string& word) { return toLower(word) == "fen"; }

/// People paste a FEN and forget the keyword; only a FEN has slashes.
bool beginsFen(const std::string& word) {
  return isFenKeyword(word) || word.find('/') != std::string::npos;
}

}  // namespace

Result<StartOptions> readStartArguments(std::span<const std::string> words) {
  const Error wrongCount{Cause::WrongArguments, {.text = std::string(kStartUsage)}};
  StartOptions options;

  const auto fenAt =
      static_cast<std::size_t>(std::find_if(words.begin(), words.end(), beginsFen) - words.begin());
  if (fenAt < words.size()) {
    options.fen = join(words.subspan(isFenKeyword(words[fenAt]) ? fenAt + 1 : fenAt), " ");
    if (options.fen->empty()) return wrongCount;
    words = words.first(fenAt);
  }
  if (words.empty()) return options;

  // "king capture" and "chess 960" are one name in two words.
  const std::size_t nameLength = words.size() > 1 && readRuleSet(join(words.first(2), " ")) ? 2 : 1;
  const Result<RuleSet> rules = readRuleSet(join(words.first(nameLength), " "));
  if (!rules) return rules.error();
  options.rules = *rules;
  words = words.subspan(nameLength);
  if (words.empty()) return options;

  if (words.size() > 1) return wrongCount;
  options.number = parseCount(words[0], kChess960Starts - 1);
  if (options.number) return options;
  return *rules == RuleSet::Chess960 ? Error{Cause::BadStartNumber} : wrongCount;
}

}  // namespace malpan
