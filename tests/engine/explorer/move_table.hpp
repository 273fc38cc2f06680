#pragma once

#include "explorer/explorer.hpp"
#include "notation/move_writer.hpp"
#include "support.hpp"

namespace malpan {

inline Explorer explorerOfGames(std::string_view pgn, int plies = Explorer::kUsualPlies) {
  Explorer explorer(plies);
  for (const PgnEntry& entry : readGames(pgn)) REQUIRE(explorer.add(entry.game));
  return explorer;
}

inline Position endOfMovetext(std::string_view pgn) { return readGames(pgn).at(0).last; }

/// "e4 3 +1 =1 -1, d4 1 +0 =0 -0"
inline std::string tableOfMoves(const Position& position, const std::vector<MoveStats>& moves) {
  std::string text;
  for (const auto& [move, games, white, draws, black] : moves) {
    text += (text.empty() ? "" : ", ") + writeSan(position, move) + ' ' + std::to_string(games) +
            " +" + std::to_string(white) + " =" + std::to_string(draws) + " -" +
            std::to_string(black);
  }
  return text;
}

}  // namespace malpan
