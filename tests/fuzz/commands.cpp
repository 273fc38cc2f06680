#include "base/text.hpp"
#include "console/console.hpp"
#include "notation/fen.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

std::string stateOf(const Game& game) {
  return std::string(nameOf(game.phase())) + writeFen(game.position()) + writePgn(pgnOf(game));
}

void expectGameComesBack(const Game& game) {
  Game restored;
  expect(static_cast<bool>(restored.restore(game.save())), "a saved game is restored",
         stateOf(game));
  expect(stateOf(restored) == stateOf(game), "a restored game is the same", stateOf(game));

  const std::string pgn = writePgn(pgnOf(game));
  const std::optional<PgnEntry> entry = readerOfWritten(pgn).next();
  expect(entry && !entry->error && entry->last.repeats(game.position()), "a game's PGN is read",
         pgn);
}

/// A search would take all the time, so any legal move answers for the computer.
void answerPendingSearches(const Console& console, std::size_t choice) {
  while (console.game.searchPurpose()) {
    const std::vector<Move> moves = console.game.legalMoves();
    expect(!moves.empty(), "a pending search has a move to find", stateOf(console.game));
    const auto value = static_cast<Centipawns>(choice % 3) * 200 - 200;
    const Result<Reply> reply = console.answer(moves[choice % moves.size()], value);
    expect(static_cast<bool>(reply), "a legal answer is taken", stateOf(console.game));
  }
}

/// Each line is a command, and takes a second to type for each of its bytes.
bool checkCommands(std::string_view input) {
  Game game;
  Console console{.game = game, .host = Host::Terminal, .asPlayer = input.size() % 2 == 0};
  Milliseconds now{};
  for (const std::string& line : split(input, '\n')) {
    Catalogue language = builtInLanguages()[line.size() % builtInLanguages().size()];
    if (input.size() % 3 == 0) language.pieceLetters = {"RDTAC"};
    console.language = &language;
    game.tick(now += std::chrono::seconds(line.size()));
    const Game before = game;
    const Result<Reply> reply = console.run(line);
    if (reply) {
      expectUtf8(reply->text);
      answerPendingSearches(console, line.size());
    } else {
      expectClear(reply.error());
      expect(stateOf(game) == stateOf(before), "a refusal changes nothing", line);
    }
  }
  if (game.phase() == Phase::Ready) return false;
  expectGameComesBack(game);
  return true;
}

}  // namespace

Target commandsTarget() {
  return {
      .name = "commands",
      .check = checkCommands,
      .seeds = {"help\nstart\nmove e2 e4\nf7f6\nQh5\na6\nstatus\nQxe8\nundo\nend\nrematch\nquit",
                "start chess960 vs pip odds rook\nresign\nrematch\nend\nstart vs rating 1500\nend\n"
                "start standard vs level 3 as black clock 5 + 3\nhint\nhint\ne5\nundo\npause\n"
                "resume\ndraw\nresign black\npgn",
                "start chess 960 518 vs friend as random\nmoves g1\nNf3\nboard\nfen\nresign",
                "start 표준 fen 4k3/P7/8/8/8/8/8/4K2R w K - 98 60 clock 0.5/1+2\nO-O\nKd7\n"
                "a7 a8 퀸\ndraw"}};
}

}  // namespace malpan::fuzz
