#include "base/random.hpp"
#include "notation/move_writer.hpp"
#include "pgn/writer.hpp"
#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::string summaryOf(const std::string& text) {
  std::string summary;
  for (const PgnEntry& entry : readGames(text)) {
    summary += writePgn(entry.game) + writeFen(entry.last) + std::to_string(entry.warnings.size());
    if (entry.error) summary += entry.error->cause.code;
  }
  return summary;
}

/// A second space keeps every word from the quick way.
bool readsAlikeBothWays(const std::string& text) {
  std::string spaced;
  for (const char c : text) spaced.append(c == ' ' ? 2 : 1, c);
  const std::string end = "\n" + std::string(40, ' ') + "*\n";
  UNSCOPED_INFO(text);
  return summaryOf(text + end) == summaryOf(spaced + end);
}

TEST_CASE("The quick way through movetext reads what the lenient one does", "[pgn]") {
  for (const char* text : {"1. e4 e5 2. Qh5 f6 3. d4",
                           "1. e4 d5 2. Bb5+ Nc6 3. exd5 Nd4",
                           "1. e4 e5 2. Ke2 Qg5 3. Ke3",
                           "1. Nf3 d5 2. d3 e5 3. Nd2",
                           "1. e4 e5 2. e5",
                           "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O-O",
                           "1. e4 b6 2. g3 Ba6 3. Bg2 e5 4. Nf3 d6 5. O-O",
                           "1. e4 e5 2. exd5",
                           "1. e4 d5 2. d5",
                           "1. Nf3 e5 2. f4",
                           "1. e4 a6 2. e5 d5 3. exd6 (3. d4 3... e6) Qxd6 5. d4",
                           "1. e4 e5 2. Nf3 Nc6 1. d4",
                           "1. e4 e5 2. nf3 b6 3. bc4 b5",
                           "1. e4 e5 2. Nxe2 N Nf6",
                           "1. a4 b5 2. axb5 h6 3. b6 h5 4. bxa7 h4 5. axb8",
                           "1. e4 {} e5 {x} 2. Ne1 Nf6",
                           "1. e4 d5 2. 4xd5",
                           "1. e4 d5 2. xd5",
                           "1. e4 d5 2. ed5",
                           "1. e4 d5 2. dd4",
                           "1. e4 d5 2. Pd4",
                           "1. e4 d5 2. exe5",
                           "1. e3 d5 2. e4 e6 3. Nzc3",
                           "1. Nc3 a6 2. c4",
                           "1. a4 a6 2. h4 b6 3. Ra3 c6 4. Rh3",
                           "1. a4 a6 2. h4 b6 3. Ra3 c6 4. e3 d6 5. Rh3",
                           "1. e4 e5 2. +",
                           "1. e4 e5 2. a+"}) {
    CHECK(readsAlikeBothWays(text));
  }

  constexpr std::string_view kLetters = "abcdefgh12345678NBRQKx+.";
  Random random(1);
  for (int game = 0; game < 150; ++game) {
    Position position = positionOf(kStartFen);
    std::string text;
    for (int ply = 0; ply < 60 && countMoves(position) > 0; ++ply) {
      const MoveList moves(position);
      const Move move = moves.begin()[random.below(countMoves(position))];
      if (ply % 2 == 0) text += std::to_string(position.moveNumber()) + ". ";
      text += writeSan(position, move) + ' ';
      position = position.after(move);
    }
    text[random.next() % text.size()] = kLetters[random.next() % kLetters.size()];
    CHECK(readsAlikeBothWays(text));
  }
}

}  // namespace
}  // namespace malpan
