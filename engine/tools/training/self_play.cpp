#include "tools/training/self_play.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"
#include "rules/move_list.hpp"
#include "rules/outcome.hpp"
#include "search/see.hpp"
#include "tools/match/uci_engine.hpp"
#include "tools/training/quick_player.hpp"

namespace malpan {
namespace {

/// An engine shrinks its scores as the fifty moves run out, which the network cannot see.
std::string fenWithoutCounters(const Position& position) {
  const std::string fen = writeFen(position);
  return fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1)) + " 0 1";
}

bool canWinPiece(const Position& position) {
  return std::ranges::any_of(MoveList(position), [&](Move move) {
    return isNoisy(position, move) && seeAtLeast(position, move, 150);
  });
}

/// The first position along the line that has no check to answer, and no capture or check to come.
std::optional<Sample> quietPoint(Position position, const EngineLine& line) {
  if (isDecisive(line.value)) return std::nullopt;
  Centipawns value = line.value;
  for (const std::string& text : line.moves) {
    const Result<Move> move = readMove(position, text);
    if (!move) return std::nullopt;
    const Position next = position.after(*move);
    const bool forcing = position.isInCheck() || isNoisy(position, *move) || next.isInCheck();
    if (!forcing && &text != line.moves.data()) break;
    position = next;
    value = -value;
  }
  if (position.isInCheck() || automaticOutcome(position, 1)) return std::nullopt;
  // An engine cuts a line short where its table knows the rest, and the score is then the
  // capture's.
  if (canWinPiece(position)) return std::nullopt;
  return Sample(position, value);
}

bool isOver(const Record& record) {
  constexpr int kShuffling = 30;
  return record.current().halfmoveClock() >= kShuffling ||
         automaticOutcome(record.current(), record.occurrences());
}

/// On average. Many short games teach more than a few long ones, and a decided game least.
int searchesLeft(Centipawns value) {
  if (std::abs(value) > 450) return 2;
  return std::abs(value) > 280 ? 6 : 32;
}

/// Neighbouring positions teach much the same, so a few plies go by between two searches.
void playQuickly(Record& record, Centipawns lead, Random& random) {
  for (int left = 1 + random.below(4); left > 0 && !isOver(record); --left, lead = -lead) {
    record.play(quickMove(record.current(), lead, random));
  }
}

/// False if the engine fails to answer with legal moves and scores.
bool playGame(UciEngine& engine, const Teacher& teacher, const Position& start, Random& random,
              std::vector<Sample>& samples) {
  Record record(start);
  const auto first = static_cast<std::ptrdiff_t>(samples.size());
  while (!isOver(record)) {
    const Position position = record.current();
    std::string limits = "depth " + std::to_string(teacher.depth) + " searchmoves";
    for (const Move move : shortlist(position, teacher.lines, random)) {
      limits += ' ' + writeUci(move, position.rules());
    }
    const std::optional<EngineReply> reply =
        engine.think(fenWithoutCounters(position), limits, Milliseconds(60'000));
    if (!reply || reply->lines.empty()) return false;
    for (const EngineLine& line : reply->lines) {
      const std::optional<Sample> sample = quietPoint(position, line);
      if (sample && std::find(samples.begin() + first, samples.end(), *sample) == samples.end()) {
        samples.push_back(*sample);
      }
    }
    const Result<Move> best = readMove(position, reply->move);
    if (!best) return false;
    const Centipawns value = reply->lines[0].value;
    if (random.below(searchesLeft(value)) == 0) break;
    record.play(*best);
    playQuickly(record, -value, random);
  }
  return true;
}

}  // namespace

TextResult<std::vector<Sample>> playSamples(const Teacher& teacher, const Starts& starts, int count,
                                            std::uint64_t seed) {
  UciEngine engine({.command = teacher.command,
                    .name = teacher.command,
                    .options = {{"Hash", "1"}, {"MultiPV", std::to_string(teacher.lines)}}});
  // Only once: clearing an engine's tables takes as long as a part of a game.
  if (const TextResult<Done> ready = engine.newGame(RuleSet::Chess960); !ready) {
    return ready.error();
  }
  const auto wanted = static_cast<std::size_t>(count);
  Random random(seed);
  std::vector<Sample> samples;
  while (samples.size() < wanted) {
    if (!playGame(engine, teacher, starts.draw(random), random, samples)) {
      return '`' + teacher.command + "` did not keep answering with moves and scores.";
    }
  }
  samples.resize(wanted);
  return samples;
}

}  // namespace malpan
