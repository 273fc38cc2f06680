#include "pgn/game_reader.hpp"

#include <algorithm>
#include <utility>

#include "pgn/causes.hpp"
#include "pgn/tag_section.hpp"
#include "rules/causes.hpp"

namespace malpan {
namespace {

/// One way to read a game.
struct Reading {
  GameDraft draft;
  /// At the game's end.
  Lexer lexer;
  bool hasTranslated = false;
};

Reading readIn(Lexer lexer, Alphabet alphabet, bool asChess960) {
  GameDraft draft = readTagSection(lexer, asChess960);
  MovetextReader reader(lexer, draft, alphabet);
  // People also paste a FEN with moves under it.
  if (!draft.isEpd || Lexer(lexer).next().dots > 0) reader.read();
  return {.draft = std::move(draft), .lexer = lexer, .hasTranslated = reader.hasTranslated()};
}

/// Of two that fail, one that gets past the other's strange letter has found the real fault.
bool readsBetter(const GameDraft& draft, const GameDraft& other) {
  if (!draft.fault) return other.fault || draft.dropped < other.dropped;
  if (!other.fault) return false;
  const Cause why = other.fault->error.cause;
  return draft.fault->at > other.fault->at &&
         (why == cause::kForeignPiece || why == cause::kNotMovetext);
}

bool isRival(const GameDraft& draft, const GameDraft& other) {
  return !draft.fault && !other.fault && draft.dropped == other.dropped &&
         !draft.last.repeats(other.last);
}

/// English, unless another alphabet makes more of the game legal.
Reading readInAnyAlphabet(const Lexer& lexer, bool asChess960) {
  Reading best = readIn(lexer, Alphabet::English, asChess960);
  bool contested = false;
  for (const Alphabet alphabet : kForeignAlphabets) {
    // No letter names two pieces in these, but for the Latin lookalikes of a Russian game, whose
    // other letters no rival can read. So a reading without a flaw is the only one.
    if (!best.draft.hasMisreadWord) break;
    Reading other = readIn(lexer, alphabet, asChess960);
    if (!other.hasTranslated) continue;
    if (readsBetter(other.draft, best.draft)) {
      best = std::move(other);
      contested = false;
    } else if (best.hasTranslated && isRival(other.draft, best.draft)) {
      contested = true;
    }
  }
  if (contested) {
    best = readIn(lexer, Alphabet::English, asChess960);
    best.draft.fault = {.error = {cause::kAmbiguousAlphabet},
                        .at = best.draft.fault ? best.draft.fault->at : lexer.position()};
  }
  return best;
}

bool lostCastlingRight(const GameDraft& draft) {
  return std::ranges::any_of(draft.warnings, [](const PlacedError& warning) {
    return warning.error.cause == cause::kCastlingDropped;
  });
}

}  // namespace

GameDraft readGameDraft(Lexer& lexer) {
  Reading reading = readInAnyAlphabet(lexer, false);
  // Where the FEN does not give Chess960 away, castling may.
  if (reading.draft.fault && lostCastlingRight(reading.draft)) {
    Reading shuffled = readInAnyAlphabet(lexer, true);
    if (!shuffled.draft.fault && !lostCastlingRight(shuffled.draft)) reading = std::move(shuffled);
  }
  lexer = reading.lexer;
  return std::move(reading.draft);
}

}  // namespace malpan
