#include <algorithm>

#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "pgn/words.hpp"
#include "rules/move_list.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

void expectMoveComesBack(const Position& position, Move move) {
  const MoveList legal(position);
  expect(std::ranges::find(legal, move) != legal.end(), "a move that is read is legal");
  for (const std::string& text : {writeSan(position, move), writeUci(move, position.rules())}) {
    const Result<Move> typed = readMove(position, text);
    const Result<Move> recorded = MoveReader().read(position, text);
    expect(typed && *typed == move, "a written move is typed as itself", text);
    expect(recorded && *recorded == move, "a written move is read from PGN as itself", text);
  }
}

/// Each line is a move, and those that are accepted are played.
bool checkSan(std::string_view input) {
  bool accepted = false;
  for (Position position : awkwardPositions()) {
    for (const std::string& text : split(input, '\n')) {
      const Result<Move> move = readMove(position, text);
      if (!move) {
        expectClear(move.error());
        continue;
      }
      expectMoveComesBack(position, *move);
      position = position.after(*move);
      accepted = true;
    }
  }
  return accepted;
}

}  // namespace

Target sanTarget() {
  return {
      .name = "san",
      .check = checkSan,
      .seeds = {"1. e4\ne7 e5\n♘f3\nknight c6\nbb5\na7-a6\no-o", "O-O-O\n0-0\nNxf7!?\nbxc3",
                "dxc6 e.p.\nKg6\nbxa8=N\nb7 c8 queen\nQa4d1\nNfe4", "e8g8\nf1b1\nRxe1#\na2a1q"}};
}

}  // namespace malpan::fuzz
