#include "human/human_player.hpp"

#include <set>

#include "cli/built_in_network.hpp"
#include "human/style.hpp"
#include "notation/move_writer.hpp"
#include "support.hpp"

namespace malpan {
namespace {

HumanMove humanMoveIn(const Game& game, Persona persona, int seed, const Limits& limits = {}) {
  static Searcher searcher(1, builtInNetwork().get());
  return playLike(persona, *builtInHumanModel(), searcher,
                  {.start = game.record().start(),
                   .moves = game.record().moves(),
                   .limits = limits,
                   .seed = static_cast<std::uint64_t>(seed)});
}

std::string humanSanIn(const Game& game, Persona persona, int seed) {
  return writeSan(game.position(), present(humanMoveIn(game, persona, seed).report.bestMove()));
}

int timesPlayed(std::string_view san, const Game& game, Persona persona, int seeds) {
  int count = 0;
  for (int seed = 0; seed < seeds; ++seed) count += humanSanIn(game, persona, seed) == san ? 1 : 0;
  return count;
}

TEST_CASE("A rating repeats for its seed, and varies with it", "[human]") {
  const Game game = gameOf(RuleSet::Standard, "", "d4 d5");
  std::set<std::string> moves;
  for (int seed = 0; seed < 8; ++seed) {
    const std::string move = humanSanIn(game, *Persona::rated(1500), seed);
    CHECK(humanSanIn(game, *Persona::rated(1500), seed) == move);
    moves.insert(move);
  }
  CHECK(moves.size() > 2);
}

TEST_CASE("Even the weakest takes a free queen, however far back the bishop stands", "[human]") {
  const Game game = gameOf(RuleSet::Standard, "", "d3 e6 a3 Qg5");
  CHECK(timesPlayed("Bxg5", game, *Persona::rated(400), 20) == 20);
}

TEST_CASE("The weakest and the strongest both finish a won ending", "[human]") {
  const char* rook = "8/8/8/4k3/8/8/8/R3K3 w - - 0 60";
  const char* onePawn = "8/8/4k3/8/4K3/8/4P3/8 w - - 0 60";
  for (const auto& [fen, rating] : {std::pair(rook, 400), {rook, 2400}, {onePawn, 400}}) {
    Game game = gameOf(RuleSet::Standard, fen);
    while (!game.outcome() && game.claims().empty()) {
      const bool isWinning = game.position().sideToMove() == Side::White;
      REQUIRE(game.move(isWinning ? humanSanIn(game, *Persona::rated(rating), 1)
                                  : bestMoveOf(game, {.depth = 2})));
    }
    CHECK(outcomeOf(game) == "white checkmate");
  }
}

TEST_CASE("It thinks longer over a hard choice than over a recapture", "[human]") {
  const char* opening = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6 Be2 Bb7 O-O Nbd7 Rc1 c5";
  Game game = gameOf(RuleSet::Standard, "", opening);
  const HumanMove hard = humanMoveIn(game, *Persona::rated(1800), 1);
  play(game, "Bg3 Nh5 a3 Nxg3");
  const HumanMove easy = humanMoveIn(game, *Persona::rated(1800), 1);
  CHECK(hard.thinkingTime > easy.thinkingTime * 3 / 2);
}

TEST_CASE("It keeps to limits and to a list of moves, and has none when the game is over",
          "[human]") {
  const Game game = gameOf(RuleSet::Standard, kKiwipete);
  const Persona master = *Persona::rated(2400);
  CHECK(humanMoveIn(game, master, 1, {.depth = 1}).report.depth == 1);

  Searcher searcher(1, builtInNetwork().get());
  const Move odd = moveOf(game.position(), "Qxh3");
  CHECK(playLike(master, *builtInHumanModel(), searcher,
                 {.start = game.position(), .candidates = {odd}})
            .report.bestMove() == odd);
  const HumanMove mated = humanMoveIn(gameOf(RuleSet::Standard, "", "f3 e5 g4 Qh4"), master, 1);
  CHECK(!mated.report.bestMove());
  CHECK(mated.report.lines.front().value == matedAt(0));
}

TEST_CASE("A character mostly plays its own opening, but not into a loss", "[human]") {
  const auto after = [](std::string_view moves) { return gameOf(RuleSet::Standard, "", moves); };
  CHECK(timesPlayed("f4", after("e4 e5"), *Persona::named("spark"), 10) >= 6);
  CHECK(timesPlayed("f4", after("e4 e5"), *Persona::rated(1350), 10) <= 3);
  CHECK(timesPlayed("c6", after("e4"), *Persona::named("anvil"), 10) >= 6);
  CHECK(timesPlayed("d5", after("d4"), *Persona::named("anvil"), 10) >= 6);
  CHECK(timesPlayed("Qh5", after("e4 e5"), *Persona::named("dash"), 10) >= 6);
  CHECK(timesPlayed("Qh5", after("e4 Nf6"), *Persona::named("dash"), 10) <= 1);
}

TEST_CASE("A style moves odds among sound moves, and leaves errors as likely", "[human]") {
  const Position position = positionOf(kStartFen);
  const auto entry = [&](const char* move, Centipawns loss) {
    return PredictedMove{moveOf(position, move), 0, loss, 100'000};
  };
  std::vector moves{entry("Nf3", 0), entry("e4", 0), entry("Nh3", 300)};
  applyStyle(Style::Knights, position, moves);
  CHECK(moves[0].odds / 1000 == 150);
  CHECK(moves[1].odds / 1000 == 50);
  CHECK(moves[2].odds == 100'000);
}

}  // namespace
}  // namespace malpan
