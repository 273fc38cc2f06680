// The page's repertoires. They are known by number, since a class's bindings would be in the first
// download. web/api/repertoire.js has the types.

#include <emscripten/bind.h>

#include <utility>

#include "api/wasm/explorer_calls.hpp"
#include "api/wasm/notes.hpp"
#include "api/wasm/tree_calls.hpp"
#include "api/wasm/values.hpp"
#include "notation/move_writer.hpp"
#include "pgn/writer.hpp"
#include "repertoire/coverage.hpp"
#include "repertoire/departure.hpp"
#include "repertoire/drill.hpp"
#include "repertoire/repertoire_pgn.hpp"
#include "repertoire/saved_repertoire.hpp"

namespace malpan::js {
namespace {

constexpr std::size_t kGapsListed = 20;

std::vector<Repertoire> repertoires;

Repertoire& chosenRepertoire(const val& options) {
  return repertoires[options["number"].as<std::size_t>()];
}

/// Players of the options' `rating`.
class RatedOpposition final : public Opposition {
 public:
  explicit RatedOpposition(const val& options) : rating_(options["rating"].as<int>()) {}

  Replies repliesIn(const Position& position) const override {
    return {.games = onlyRatingBook.games(position, rating_),
            .moves = onlyRatingBook.at(position, rating_)};
  }

 private:
  int rating_;
};

val standardUci(const std::vector<Move>& moves) { return uciOf(moves, RuleSet::Standard); }

Answer<"number"> repertoireCreate(const Checked& options) {
  const Result<Side> side = readSide(options["side"].as<std::string>());
  if (!side) return refuse(side.error());
  repertoires.emplace_back(*side);
  return success(val(repertoires.size() - 1));
}

Answer<"void"> repertoireSet(const Checked& options) {
  restorePositions(chosenRepertoire(options), options["text"].as<std::string>());
  return success(val::undefined());
}

/// The positions that have a move and can be reached, an EPD a line.
Answer<"string"> repertoirePositions(const Checked& options) {
  const Repertoire& repertoire = chosenRepertoire(options);
  const Routes routes = repertoire.routes();
  std::string lines;
  for (const PositionId id : routes.positions()) {
    if (!repertoire.moves(id).empty()) lines.append(repertoire.epd(id)).push_back('\n');
  }
  return success(val(lines));
}

Answer<"(string[] | null)[]"> repertoireRoutes(const Checked& options) {
  const Repertoire& repertoire = chosenRepertoire(options);
  const Routes routes = repertoire.routes();
  return success(arrayOf(textsOf(options["positions"]), [&](const std::string& epd) {
    const std::optional<PositionId> id = repertoire.find(epd);
    return id && routes.reaches(*id) ? standardUci(routes.lineTo(*id)) : val::null();
  }));
}

Answer<"string[]"> repertoireAlong(const Checked& options) {
  const Result<Line> line = readLine(options);
  if (!line) return refuse(line.error());
  return success(arrayOf(positionsAlong(line->start, line->moves), epdOf));
}

/// The prepared moves, and then the opponent's others.
Answer<"{ move: api.PlayedMove, share: number | null, next: string }[]"> repertoireAt(
    const Checked& options) {
  const Result<Line> line = readLine(options);
  if (!line) return refuse(line.error());
  const Repertoire& repertoire = chosenRepertoire(options);
  const Position position = Record(line->start, line->moves).current();
  const std::optional<PositionId> id = repertoire.find(position);
  std::vector<Move> moves;
  if (id) {
    for (const PreparedMove prepared : repertoire.moves(*id)) moves.push_back(prepared.move);
  }
  const bool isOwn = position.sideToMove() == repertoire.side();
  const Replies replies = isOwn ? Replies() : RatedOpposition(options).repliesIn(position);
  for (const MoveStats& reply : replies.moves) {
    if (!id || !repertoire.hasMove(*id, reply.move)) moves.push_back(reply.move);
  }
  return success(arrayOf(moves, [&](Move move) {
    const double games = replies.gamesWith(move);
    val object = val::object();
    object.set("move", moveOf({position, move}));
    object.set("share", games > 0 ? val(games / replies.games) : val::null());
    object.set("next", epdOf(position.afterRecorded(move)));
    return object;
  }));
}

Answer<"[[number, number][], [string[], number][]]"> repertoireCoverage(const Checked& options) {
  const Coverage coverage =
      coverageOf(chosenRepertoire(options), RatedOpposition(options), kGapsListed);
  const auto pairOf = [](const val& first, double second) {
    return arrayOf(std::array{first, val(second)}, std::identity());
  };
  const val byMove = arrayOf(coverage.byMove, [&](const CoverageOfMove& move) {
    return pairOf(val(move.covered), move.unknown);
  });
  const val gaps = arrayOf(
      coverage.gaps, [&](const Gap& gap) { return pairOf(standardUci(gap.line), gap.share); });
  return success(arrayOf(std::array{byMove, gaps}, std::identity()));
}

Answer<"{ moves: string[], skip: number } | null"> repertoireLine(const Checked& options) {
  const Repertoire& repertoire = chosenRepertoire(options);
  ByPosition<Need> needs(repertoire.size());
  for (const auto& [name, need] : {std::pair{"unseen", Need::Unseen}, {"wanted", Need::Wanted}}) {
    for (const std::string& epd : textsOf(options[name])) {
      if (const std::optional<PositionId> id = repertoire.find(epd)) needs[*id] = need;
    }
  }
  const std::optional<PositionId> root = repertoire.find(options["from"].as<std::string>());
  const std::optional<DrillLine> line =
      root ? nextDrillLine(repertoire, RatedOpposition(options), needs, *root) : std::nullopt;
  if (!line) return success(val::null());
  val object = val::object();
  object.set("moves", standardUci(line->moves));
  object.set("skip", line->known);
  return success(object);
}

/// `moves` end with the one that left, which `next` followed. `best` was prepared in its place.
Answer<R"({ kind: "player" | "opponent" | "lineEnd" | "gameEnd", moves: string[], from: string,
  move: api.PlayedMove | null, best: api.PlayedMove | null, next: string | null } | null)">
repertoireDeparture(const Checked& options) {
  const Result<PgnGame> game = firstGameOf(options);
  if (!game) return refuse(game.error());
  const Record record = game->tree.recordTo(game->tree.endOfLine(kRoot));
  const std::optional<Departure> departure = departureOf(chosenRepertoire(options), record);
  if (!departure) return success(val::null());
  const bool hasMove = departure->kind != DepartureKind::GameEnd;
  const Ply ply = hasMove ? record.plies()[departure->plies] : Ply{record.current(), kNoMove};
  std::vector<Move> moves = record.moves();
  const std::size_t length = departure->plies + (hasMove ? 1 : 0);
  const bool goesOn = length < moves.size() && moves[length] != kNoMove;
  val object = val::object();
  object.set("next", goesOn ? val(writeUci(moves[length], RuleSet::Standard)) : val::null());
  moves.resize(length);
  object.set("kind", kName(departure->kind));
  object.set("moves", standardUci(moves));
  object.set("from", epdOf(ply.position));
  object.set("move", hasMove ? moveOf(ply) : val::null());
  object.set("best",
             orNull(departure->prepared, [&](Move move) { return moveOf({ply.position, move}); }));
  return success(object);
}

Answer<"{ moves: (api.Notes & { from: string, move: string })[], skip: number }"> repertoireRead(
    const Checked& options) {
  const Result<PgnGame> game = firstGameOf(options);
  if (!game) return refuse(game.error());
  const MovesOfGame found = movesOfGame(game->tree, chosenRepertoire(options).side());
  val object = val::object();
  object.set("moves", arrayOf(found.moves, [&](const MoveOfGame& each) {
               val move = notesOf(game->tree.notes(each.node));
               move.set("from", each.epd);
               move.set("move", writeUci(each.move, RuleSet::Standard));
               return move;
             }));
  object.set("skip", found.passes);
  return success(object);
}

/// `notes` are by EPD and move, with a space between.
Answer<"string"> repertoireWrite(const Checked& options) {
  RepertoireGame written = gameOfRepertoire(chosenRepertoire(options));
  written.game.tags.set("Event", options["name"].as<std::string>());
  const val notes = options["notes"];
  for (const MoveOfGame& each : written.moves) {
    const val given = notes[each.epd + ' ' + writeUci(each.move, RuleSet::Standard)];
    if (given.isUndefined()) continue;
    Result<Notes> changed = changeNotes({}, given);
    if (!changed) return refuse(changed.error());
    written.game.tree.annotate(each.node) = changed.take();
  }
  // Other programs know a comment there only as the game's.
  if (MoveTree& tree = written.game.tree; const auto first = tree.firstChild(kRoot)) {
    const std::string preface = std::exchange(tree.annotate(*first).commentBefore, {});
    tree.annotate(kRoot).comment = preface;
  }
  const Result<std::string> pgn = exportPgn(written.game);
  return pgn ? success(val(*pgn)) : refuse(pgn.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(repertoire) {
  emscripten::function("repertoireCreate", &repertoireCreate);
  emscripten::function("repertoireSet", &repertoireSet);
  emscripten::function("repertoirePositions", &repertoirePositions);
  emscripten::function("repertoireRoutes", &repertoireRoutes);
  emscripten::function("repertoireAlong", &repertoireAlong);
  emscripten::function("repertoireAt", &repertoireAt);
  emscripten::function("repertoireCoverage", &repertoireCoverage);
  emscripten::function("repertoireLine", &repertoireLine);
  emscripten::function("repertoireDeparture", &repertoireDeparture);
  emscripten::function("repertoireRead", &repertoireRead);
  emscripten::function("repertoireWrite", &repertoireWrite);
}

}  // namespace malpan::js
