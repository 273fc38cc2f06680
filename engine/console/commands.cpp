#include "console/commands.hpp"

#include <array>
#include <limits>

#include "base/text.hpp"
#include "console/causes.hpp"
#include "console/start_arguments.hpp"
#include "game/causes.hpp"
#include "messages/narration.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/text_board.hpp"
#include "notation/typed_move.hpp"
#include "pgn/writer.hpp"

namespace malpan {
namespace {

std::string withClocks(const Console& console, const std::string& text) {
  const std::optional<GameClock>& clock = console.game.clock();
  return clock ? text + '\n' + describeClocks(console.language, *clock) : text;
}

Reply inWords(std::string_view event, const std::string& text) { return {event, text, text}; }

Reply aboveBoard(const Console& console, std::string_view event, const std::string& message) {
  return {event, message + '\n' + boardAndNews(console), message};
}

Result<Reply> scoresAfter(const Console& console, const Result<Done>& ending) {
  if (!ending) return ending.error();
  return Reply{"ended", describeScores(console.language, console.game),
               describeNews(console.language, console.game)};
}

std::string describeSeats(Language language, const Computer& computer) {
  const std::string_view side = nameOf(opponentOf(computer.side));
  const Persona* persona = computer.persona();
  if (persona == nullptr) {
    return say(language, "game.againstComputer",
               {{"side", side}, {"level", computer.level()->number()}});
  }
  return say(language,
             persona->character() == nullptr ? "game.againstRating" : "game.againstCharacter",
             {{"side", side}, {"name", nameOf(computer.strength)}, {"rating", persona->rating()}});
}

Reply announceStart(const Console& console, bool rulesWereChosen) {
  const Game& game = console.game;
  const Language language = console.language;
  const RuleSet rules = game.position().rules();
  std::string text = say(language, "game.new", {{"rules", describeRules(language, rules)}});
  if (const std::optional<int> number = game.startNumber()) {
    text += ' ' + say(language, "game.startNumber", {{"number", *number}});
  }
  if (!rulesWereChosen && rules == RuleSet::KingCapture) {
    text += '\n' + say(language, "game.standardHint");
  }
  if (const std::optional<Computer>& computer = game.computer()) {
    text += '\n' + describeSeats(language, *computer);
  }
  if (const std::optional<Side> side = game.friendSide()) {
    text += '\n' + sayOfSide(language, "game.againstFriend", opponentOf(*side));
  }
  for (const Error& warning : game.warnings()) {
    text += '\n' + sayAsWarning(language, warning);
  }
  return aboveBoard(console, "started", text);
}

Result<Reply> start(const Console& console, Arguments arguments) {
  const Result<StartOptions> options = readStartArguments(arguments);
  if (!options) return options.error();
  if (const Result<Done> started = console.game.start(*options); !started) return started.error();
  return announceStart(console, options->rules.has_value());
}

Result<Reply> rematch(const Console& console, Arguments /*none*/) {
  if (const Result<Done> started = console.game.rematch(); !started) return started.error();
  return announceStart(console, true);
}

Result<Reply> move(const Console& console, Arguments arguments) {
  if (console.asPlayer && console.game.isComputerToMove()) return Error{cause::kComputerToMove};
  if (console.asPlayer && console.game.isFriendToMove()) return Error{cause::kFriendToMove};
  if (const Result<Done> moved = console.game.move(join(arguments, " ")); !moved) {
    return moved.error();
  }
  return Reply{"moved", boardAndNews(console),
               describeMove(console.language, console.game.record().plies().back())};
}

Result<Reply> status(const Console& console, Arguments /*none*/) {
  return inWords("status", withClocks(console, describeScores(console.language, console.game)));
}

Result<Reply> end(const Console& console, Arguments /*none*/) {
  return scoresAfter(console, console.game.end());
}

Result<Reply> moves(const Console& console, Arguments arguments) {
  const Position& position = console.game.position();
  std::optional<Square> from;
  if (!arguments.empty()) {
    const Result<Square> square = readSquare(arguments[0]);
    if (!square) return square.error();
    from = *square;
  }
  std::vector<std::string> list;
  for (const Move legal : console.game.legalMoves(from ? *from : kAllSquares)) {
    list.push_back(writeUci(legal, position.rules()));
  }
  return inWords("moves", say(console.language, list.empty() ? "game.noMoves" : "game.legalMoves",
                              {{"side", nameOf(position.sideToMove())},
                               {"from", from ? from->name() : ""},
                               {"moves", join(list, " ")}}));
}

Result<Reply> undo(const Console& console, Arguments /*none*/) {
  const std::vector<Ply> before = console.game.record().plies();
  if (const Result<Done> undone = console.game.undo(); !undone) return undone.error();
  std::vector<std::string> taken;
  for (const Ply& ply : std::span(before).subspan(console.game.record().plies().size())) {
    taken.push_back(showMove(console.language, ply.position, ply.move));
  }
  return aboveBoard(console, "undone",
                    say(console.language, "game.tookBack", {{"moves", join(taken, ", ")}}));
}

Result<Reply> hint(const Console& console, Arguments /*none*/) {
  if (const Result<Done> asked = console.game.askForHint(); !asked) return asked.error();
  const std::optional<Hint>& known = console.game.hint();
  return known ? inWords("hinted", describeHint(console.language, console.game.position(), *known))
               : inWords("hint-asked", say(console.language, "hint.seeking"));
}

Result<Reply> resign(const Console& console, Arguments arguments) {
  if (arguments.empty()) return scoresAfter(console, console.game.resign());
  const Result<Side> side = readSide(arguments[0]);
  if (!side) return side.error();
  return scoresAfter(console, console.game.resign(*side));
}

Result<Reply> draw(const Console& console, Arguments /*none*/) {
  const Result<Done> drawn = console.game.draw();
  if (drawn && !console.game.outcome()) {
    return inWords("draw-offered", say(console.language, "computer.offered"));
  }
  return scoresAfter(console, drawn);
}

Result<Reply> setPaused(const Console& console, bool paused) {
  if (const Result<Done> set = console.game.pause(paused); !set) return set.error();
  const std::string state = describeState(console.language, console.game);
  return Reply{paused ? "paused" : "resumed", withClocks(console, state), state};
}

Result<Reply> pause(const Console& console, Arguments /*none*/) { return setPaused(console, true); }

Result<Reply> resume(const Console& console, Arguments /*none*/) {
  return setPaused(console, false);
}

Result<Reply> board(const Console& console, Arguments /*none*/) {
  return Reply{"board", boardAndNews(console)};
}

Result<Reply> fen(const Console& console, Arguments /*none*/) {
  return inWords("fen", writeFen(console.game.position()));
}

Result<Reply> pgn(const Console& console, Arguments /*none*/) {
  return inWords("pgn", writePgn(pgnOf(console.game)));
}

Result<Reply> help(const Console& console, Arguments /*none*/) {
  return inWords("help", console.help());
}

Result<Reply> quit(const Console& console, Arguments /*none*/) {
  if (console.host != Host::Terminal) return Error{cause::kQuitOutsideTerminal};
  return Reply{.event = "quit", .quits = true};
}

/// The command counts its own arguments.
constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

constexpr std::array<Command, 17> kCommands{{
    {kStartUsage, kAny, &Game::requireNotPlaying, start},
    {kMoveUsage, kAny, &Game::requirePlaying, move},
    {"status", 0, &Game::requireStarted, status},
    {"end", 0, &Game::requirePlaying, end},
    {"moves [SQUARE]", 1, &Game::requirePlaying, moves},
    {"undo", 0, &Game::requireStarted, undo},
    {"hint", 0, &Game::requirePlaying, hint},
    {"resign [white|black]", 1, &Game::requirePlaying, resign},
    {"draw", 0, &Game::requirePlaying, draw},
    {"rematch", 0, &Game::requireOver, rematch},
    {"pause", 0, &Game::requirePlaying, pause},
    {"resume", 0, &Game::requirePlaying, resume},
    {"board", 0, &Game::requireStarted, board},
    {"fen", 0, &Game::requireStarted, fen},
    {"pgn", 0, &Game::requireStarted, pgn},
    {"help", 0, nullptr, help},
    {"quit", 0, nullptr, quit},
}};

}  // namespace

std::span<const Command> allCommands() { return kCommands; }

std::string boardAndNews(const Console& console) {
  const std::string board = withClocks(console, writeTextBoard(console.game.position().board()));
  const std::string news = describeNews(console.language, console.game);
  return news.empty() ? board : board + '\n' + news;
}

}  // namespace malpan
