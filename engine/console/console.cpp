#include "console/console.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "console/commands.hpp"
#include "console/start_arguments.hpp"
#include "messages/narration.hpp"
#include "notation/typed_move.hpp"
#include "notation/typed_text.hpp"

namespace malpan {
namespace {

const Command* findCommand(std::string_view name) {
  for (const Command& command : allCommands()) {
    if (command.name() == name) return &command;
  }
  return nullptr;
}

/// A keyboard left in Korean types "e2e4" as "ㄷ2ㄷ4".
bool hasHangul(std::string_view word) {
  const std::u32string letters = decodeUtf8(word);
  return std::any_of(letters.begin(), letters.end(), [](char32_t c) {
    return (c >= U'ㄱ' && c <= U'ㅣ') || (c >= U'가' && c <= U'힣');
  });
}

Result<Reply> runCommand(const Console& console, const Command& command, Arguments arguments) {
  if (command.requirePhase != nullptr) {
    const Result<Done> allowed = (console.game.*command.requirePhase)();
    if (!allowed) return allowed.error();
  }
  if (arguments.size() > command.mostArguments) {
    return Error{Cause::WrongArguments, {.text = std::string(command.usage)}};
  }
  return command.run(console, arguments);
}

}  // namespace

Result<Reply> Console::run(std::string_view line) const {
  const Result<std::vector<std::string>> words = readWords(line);
  if (!words) return words.error();
  if (words->empty()) return Error{Cause::EmptyCommand};

  if (const Command* command = findCommand(toLower(words->front()))) {
    return runCommand(*this, *command, Arguments(*words).subspan(1));
  }
  if (looksLikeMove(*words)) return runCommand(*this, *findCommand("move"), *words);
  return Error{hasHangul(words->front()) ? Cause::CommandInHangul : Cause::UnknownCommand,
               {.input = words->front()}};
}

std::string Console::help() const {
  const bool ready = game.phase() == Phase::Ready;
  const RuleSet rules = game.position().rules();
  std::string text = say(language, ready ? Phrase::RulesOfBareStart : Phrase::RulesInForce,
                         {.text = describeRules(language, rules)});
  if (ready && rules == RuleSet::KingCapture) text += '\n' + say(language, Phrase::StandardHint);
  text += '\n';

  for (const Command& command : allCommands()) {
    if (command.name() == "quit" && host != Host::Terminal) continue;
    std::string usage(command.usage);
    usage.resize(kStartUsage.size() + 2, ' ');
    text += '\n' + usage + say(language, command.summary);
  }
  return text + "\n\n" + say(language, Phrase::HelpFooter);
}

}  // namespace malpan
