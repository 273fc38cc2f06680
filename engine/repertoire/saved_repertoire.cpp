#include "repertoire/saved_repertoire.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_text.hpp"

namespace malpan {
namespace {

std::vector<Move> legalMovesIn(const Position& position, std::string_view words) {
  std::vector<Move> moves;
  while (!words.empty()) {
    const std::optional<MoveText> text = parseMoveText(takePiece(words, ' '));
    if (!text) continue;
    const Result<Move> move = resolveMove(position, *text);
    if (move && std::ranges::count(moves, *move) == 0) moves.push_back(*move);
  }
  return moves;
}

}  // namespace

void restorePositions(Repertoire& repertoire, std::string_view text) {
  while (!text.empty()) {
    std::string_view line = takePiece(text, '\n');
    const Result<ValidSetup> setup = readFen(takePiece(line, '\t'), RuleSet::Standard);
    if (setup) repertoire.set(setup->position, legalMovesIn(setup->position, line));
  }
}

}  // namespace malpan
