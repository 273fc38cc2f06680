// An embind class would stay in the page's first wasm, so an explorer is known by a number.

#include "api/wasm/explorer_calls.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "api/wasm/values.hpp"
#include "explorer/explorer.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "pgn/reader.hpp"
#include "report/pgn_report.hpp"

namespace malpan::js {
namespace {

struct HeldExplorer {
  Explorer games;
  /// Of the text that is being added.
  PgnReader reader{};
  int sizeBefore = 0;
};

std::vector<std::unique_ptr<HeldExplorer>> heldExplorers;
/// Bytes cross through this, both ways. embind would copy them one at a time.
std::string explorerBytes;

std::unique_ptr<HeldExplorer>& heldExplorerOf(const Checked& options) {
  return heldExplorers[options["id"].as<unsigned>()];
}

val viewOfExplorerBytes() {
  return val(emscripten::typed_memory_view(explorerBytes.size(),
                                           reinterpret_cast<unsigned char*>(explorerBytes.data())));
}

/// With no rules, castling rights tell Chess960 from standard chess, as they do in a PGN.
Result<ValidSetup> readExplored(const Checked& options) {
  const auto fen = options["fen"].as<std::string>();
  const std::optional<std::string> name = optionalText(options["rules"]);
  const Result<RuleSet> rules = name ? readRuleSet(*name) : RuleSet::Standard;
  if (!rules) return rules.error();
  Result<ValidSetup> setup = readFen(fen, *rules);
  if (name || !setup || setup->warnings.empty()) return setup;
  Tags tags;
  tags.set("FEN", fen);
  return readStart(tags, false);
}

val statsOfMoves(const std::vector<MoveStats>& moves, const Position& position,
                 const Checked& options) {
  return arrayOf(moves, [&](const MoveStats& stats) {
    val object = val::object();
    object.set("move", writeUci(stats.move, position.rules()));
    if (options["san"].isTrue()) object.set("san", showMove(language, position, stats.move));
    object.set("games", stats.games);
    object.set("white", stats.white);
    object.set("draws", stats.draws);
    object.set("black", stats.black);
    return object;
  });
}

/// JavaScript writes the bytes of the next call straight into the memory that this returns.
Js<"Uint8Array"> explorerReserve(const Checked& options) {
  explorerBytes.resize(options["size"].as<unsigned>());
  return viewOfExplorerBytes();
}

Js<"number"> explorerCreate(const Checked& options) {
  unsigned id = 0;
  while (id < heldExplorers.size() && heldExplorers[id]) ++id;
  if (id == heldExplorers.size()) heldExplorers.emplace_back();
  const Explorer games(toCount(options["plies"].as<double>()));
  heldExplorers[id] = std::make_unique<HeldExplorer>(HeldExplorer{games});
  return val(id);
}

Js<"void"> explorerDelete(const Checked& options) {
  heldExplorerOf(options).reset();
  return val::undefined();
}

Result<Done> addPiece(HeldExplorer& held, const Checked& options, val& faulty) {
  Result<Done> taken = held.reader.append(explorerBytes);
  if (options["last"].isTrue()) held.reader.finish();
  for (int faults = 0; taken;) {
    const std::optional<PgnEntry> entry = held.reader.next();
    if (!entry) break;
    if (entry->error) faulty.set(faults++, reportEntry(language, *entry));
    if (entry->error && entry->plies() == 0) {
      held.games.addBlank();
    } else {
      taken = held.games.add(entry->game);
    }
  }
  return taken;
}

/// Takes a piece of UTF-8. It answers with the explorer's size, and the JSON of each entry that has
/// an error. A refusal takes back the earlier pieces too.
Answer<"[number, string[]]"> explorerAdd(const Checked& options) {
  HeldExplorer& held = *heldExplorerOf(options);
  if (options["first"].isTrue()) held.sizeBefore = held.games.size();
  val faulty = val::array();
  const Result<Done> taken = addPiece(held, options, faulty);
  if (!taken || options["last"].isTrue()) held.reader = PgnReader();
  if (!taken) {
    held.games.shrinkTo(held.sizeBefore);
    return refuse(taken.error());
  }
  val answer = val::array();
  answer.set(0, held.games.size());
  answer.set(1, faulty);
  return success(answer);
}

/// The moves; or with `games`, the number and the ply of each game in 32 bits.
Answer<"api.MoveStats[] | Uint8Array"> explorerAt(const Checked& options) {
  const Result<ValidSetup> setup = readExplored(options);
  if (!setup) return refuse(setup.error());
  const Position& position = setup->position;
  const Explorer& games = heldExplorerOf(options)->games;
  const GameMask among = options["among"].isTrue() ? GameMask(explorerBytes) : std::nullopt;
  if (!options["games"].isTrue()) {
    return success(statsOfMoves(games.at(position, among), position, options));
  }
  const std::vector<GameAtPly> places = games.gamesAt(position, among);
  explorerBytes.assign(reinterpret_cast<const char*>(places.data()),
                       places.size() * sizeof(GameAtPly));
  return success(viewOfExplorerBytes());
}

Js<"Uint8Array"> explorerSave(const Checked& options) {
  explorerBytes = heldExplorerOf(options)->games.save(options["game"].as<int>());
  return viewOfExplorerBytes();
}

Js<"boolean"> explorerRestore(const Checked& options) {
  return val(heldExplorerOf(options)->games.restore(explorerBytes));
}

/// The lowest rating of each band, or null if the bytes are no book.
Js<"number[] | null"> explorerUseBook(const Checked& /*options*/) {
  std::optional<RatingBook> book = RatingBook::read(explorerBytes);
  if (!book) return val::null();
  onlyRatingBook = std::move(*book);
  return arrayOf(kRatingBands, [](int rating) { return rating; });
}

Answer<"api.BookPosition"> explorerBookAt(const Checked& options) {
  const Result<ValidSetup> setup = readExplored(options);
  if (!setup) return refuse(setup.error());
  const Position& position = setup->position;
  const int rating = toCount(options["rating"].as<double>());
  val object = val::object();
  object.set("games", onlyRatingBook.games(position, rating));
  object.set("moves", statsOfMoves(onlyRatingBook.at(position, rating), position, options));
  return success(object);
}

}  // namespace

EMSCRIPTEN_BINDINGS(explorer) {
  emscripten::function("explorerReserve", &explorerReserve);
  emscripten::function("explorerCreate", &explorerCreate);
  emscripten::function("explorerDelete", &explorerDelete);
  emscripten::function("explorerAdd", &explorerAdd);
  emscripten::function("explorerAt", &explorerAt);
  emscripten::function("explorerSave", &explorerSave);
  emscripten::function("explorerRestore", &explorerRestore);
  emscripten::function("explorerUseBook", &explorerUseBook);
  emscripten::function("explorerBookAt", &explorerBookAt);
}

}  // namespace malpan::js
