#include "console/console.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "console/causes.hpp"
#include "console/commands.hpp"
#include "messages/narration.hpp"
#include "notation/causes.hpp"
#include "notation/names.hpp"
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
  return std::ranges::any_of(
      letters, [](char32_t c) { return (c >= U'ㄱ' && c <= U'ㅣ') || (c >= U'가' && c <= U'힣'); });
}

/// Follows the end of a game against the computer with what to play next.
Reply withNextGame(const Console& console, Reply reply) {
  const Game& game = console.game;
  const std::optional<Level> level = game.nextLevel();
  if (!level) return reply;
  const std::string command = "start " + std::string(nameOf(game.position().rules())) + " vs " +
                              std::to_string(level->number());
  reply.text += '\n';
  reply.text +=
      say(console.language, "game.next", {{"command", command}, {"level", level->number()}});
  return reply;
}

std::string_view eventOf(Response response) {
  switch (response) {
    case Response::Moved: return "moved";
    case Response::Resigned: return "resigned";
    case Response::ClaimedDraw: return "draw-claimed";
    case Response::AcceptedDraw: return "draw-accepted";
    case Response::DeclinedAhead:
    case Response::DeclinedEarly: return "draw-declined";
    case Response::Hinted: return "hinted";
  }
  return {};
}

Result<Reply> runCommand(const Console& console, const Command& command, Arguments arguments) {
  if (command.requirePhase != nullptr) {
    const Result<Done> allowed = (console.game.*command.requirePhase)();
    if (!allowed) return allowed.error();
  }
  if (arguments.size() > command.mostArguments) {
    return Error{cause::kWrongArguments, {.text = std::string(command.usage)}};
  }
  const bool wasPlaying = console.game.phase() == Phase::Playing;
  const Result<Reply> reply = command.run(console, arguments);
  return reply && wasPlaying && !reply->quits ? withNextGame(console, *reply) : reply;
}

/// A move may have the language's names for the pieces, and its letters: "caballo f3", "Cf3".
std::vector<std::string> moveInEnglish(const Console& console, Arguments words) {
  std::string text;
  for (const std::string& word : words) {
    std::string_view english = word;
    for (const PieceKind kind : kPieceKinds) {
      if (toLower(word) == sayOf(console.language, "term.", nameOf(kind))) english = nameOf(kind);
    }
    text.append(english).append(" ");
  }
  return splitWords(
      withEnglishLetters(console.game.position(), text, console.language->pieceLetters));
}

}  // namespace

Result<Reply> Console::run(std::string_view line) const {
  const Result<std::vector<std::string>> words = readWords(line);
  if (!words) return words.error();
  if (words->empty()) return Error{cause::kEmptyCommand};

  const Command* command = findCommand(toLower(words->front()));
  const Arguments arguments = Arguments(*words).subspan(command != nullptr ? 1 : 0);
  const Command* move = findCommand("move");
  if (command != nullptr && command != move) return runCommand(*this, *command, arguments);

  const std::vector<std::string> english = moveInEnglish(*this, arguments);
  if (command == move || looksLikeMove(english)) return runCommand(*this, *move, english);
  return Error{hasHangul(words->front()) ? cause::kCommandInHangul : cause::kUnknownCommand,
               {.input = words->front()}};
}

Result<Reply> Console::answer(Move best, Centipawns value) const {
  const Result<Response> response = game.answer(best, value);
  if (!response) return response.error();
  const std::string message = describeResponse(language, game, *response);
  std::string text = message;
  if (*response == Response::Moved) {
    text += '\n' + boardAndNews(*this);
  } else if (game.outcome()) {
    text += '\n' + describeScores(language, game);
  }
  return withNextGame(*this, {eventOf(*response), text, message});
}

std::string Console::help() const {
  constexpr std::size_t kUsageWidth = 22;
  const bool ready = game.phase() == Phase::Ready;
  const RuleSet rules = game.position().rules();
  std::string text = say(language, ready ? "help.defaultRules" : "help.rules",
                         {{"rules", describeRules(language, rules)}});
  if (ready && rules == RuleSet::KingCapture) text += '\n' + say(language, "game.standardHint");
  text += '\n';

  for (const Command& command : allCommands()) {
    if (command.name() == "quit" && host != Host::Terminal) continue;
    std::string usage(command.usage);
    if (usage.size() >= kUsageWidth) text += '\n' + std::exchange(usage, "");
    usage.resize(kUsageWidth, ' ');
    text += '\n' + usage + sayOf(language, "command.", command.name());
  }
  return text + "\n\n" + say(language, "help.footer");
}

}  // namespace malpan
