#include "support.hpp"

#include "base/text.hpp"
#include "cli/built_in_network.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"
#include "notation/typed_move.hpp"
#include "pgn/writer.hpp"
#include "rules/move_list.hpp"
#include "search/searcher.hpp"

namespace malpan {

Square square(std::string_view name) {
  const auto named = Square::named(name);
  if (!named) FAIL("no such square: " << name);
  return *named;
}

Position positionOf(std::string_view fen, RuleSet rules) {
  const Result<ValidSetup> setup = readFen(fen, rules);
  if (!setup) FAIL(fen << ": " << refusalOf(setup));
  return setup->position;
}

Game gameOf(RuleSet rules, std::string_view fen, std::string_view moves) {
  Game game;
  StartOptions options{.rules = rules};
  if (!fen.empty()) options.fen = fen;
  REQUIRE(refusalOf(game.start(options)) == "accepted");
  play(game, moves);
  return game;
}

void play(Game& game, std::string_view moves) {
  for (const std::string& move : splitWords(moves)) {
    INFO(move);
    REQUIRE(refusalOf(game.move(move)) == "accepted");
  }
}

std::string outcomeOf(const Game& game) {
  const std::optional<Outcome>& outcome = game.outcome();
  if (!outcome) return "ongoing";
  return std::string(outcome->winner ? nameOf(*outcome->winner) : "draw") + ' ' +
         std::string(nameOf(outcome->reason));
}

Move moveOf(const Position& position, std::string_view text) {
  const Result<Move> move = readMove(position, text);
  INFO(text << ": " << refusalOf(move));
  REQUIRE(move);
  return *move;
}

SearchReport searchOf(const Game& game, const Limits& limits, int level, int seed) {
  static Searcher searcher(2, builtInNetwork().get());
  SearchRequest request{
      .start = game.record().start(), .limits = limits, .seed = static_cast<std::uint64_t>(seed)};
  for (const Ply& ply : game.record().plies()) request.moves.push_back(ply.move);
  if (level > 0) request.level = *Level::numbered(level);
  searcher.forget();
  return searcher.search(request);
}

std::string bestMoveOf(const Game& game, const Limits& limits, int level, int seed) {
  const std::optional<Move> best = searchOf(game, limits, level, seed).bestMove();
  return best ? writeSan(game.position(), *best) : "none";
}

bool contains(std::string_view text, std::string_view part) {
  UNSCOPED_INFO("looking for \"" << part << "\" in: " << text);
  return text.find(part) != std::string_view::npos;
}

void forRandomPositions(RuleSet rules, int games,
                        const std::function<void(const Position&)>& visit) {
  constexpr int kPlies = 90;
  Random random(2026);
  for (int i = 0; i < games; ++i) {
    const Setup setup = rules == RuleSet::Chess960 ? chess960Setup(random.below(kChess960Starts))
                                                   : startingSetup(rules);
    Position position = validate(setup, rules)->position;
    for (int ply = 0; ply < kPlies; ++ply) {
      const MoveList moves(position);
      if (moves.size() == 0) break;
      visit(position);
      position = position.after(moves.begin()[random.below(static_cast<int>(moves.size()))]);
    }
  }
}

std::vector<PgnEntry> readGames(std::string_view text) {
  std::vector<PgnEntry> entries;
  PgnReader reader;
  REQUIRE(refusalOf(reader.append(text)) == "accepted");
  reader.finish();
  while (std::optional<PgnEntry> entry = reader.next()) entries.push_back(std::move(*entry));
  return entries;
}

PgnGame readGame(const std::string& text) {
  const std::vector<PgnEntry> entries = readGames(text);
  REQUIRE(entries.size() == 1);
  const std::optional<Error>& error = entries[0].error;
  REQUIRE((error ? say(english(), *error) : "").empty());
  return entries[0].game;
}

std::string movetextOf(const PgnGame& game) {
  const std::string text = writePgn(game);
  return join(splitWords(join(split(text.substr(text.find("\n\n")), '\n'), " ")), " ");
}

}  // namespace malpan
