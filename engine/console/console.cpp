#include "console/console.hpp"

#include "base/text.hpp"
#include "console/commands.hpp"
#include "console/start_arguments.hpp"
#include "messages/narration.hpp"
#include "notation/typed_move.hpp"
#include "notation/typed_text.hpp"

namespace malpan {
namespace {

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

  const bool bareMove = looksLikeMove(words->front());
  const std::string name = bareMove ? "move" : toLower(words->front());
  for (const Command& command : allCommands()) {
    if (command.name() == name) {
      return runCommand(*this, command, Arguments(*words).subspan(bareMove ? 0 : 1));
    }
  }
  return Error{Cause::UnknownCommand, {.input = words->front()}};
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
