// Prints search/weights.hpp. A UCI engine plays itself, and the weights are fitted to its scores.
//   fit_weights ENGINE POSITIONS

#include <cmath>
#include <iostream>
#include <thread>

#include "base/text.hpp"
#include "notation/typed_move.hpp"
#include "rules/outcome.hpp"
#include "rules/validation.hpp"
#include "search/endgame.hpp"
#include "search/see.hpp"
#include "search/weight.hpp"
#include "tools/match/openings.hpp"

namespace malpan {
namespace {

constexpr int kWeightCount = kTermCount * kTermWidth;
/// A middlegame and an endgame figure for each weight.
using Parameters = IntArray<std::array<double, 2>, kWeightCount>;

/// Fixed, so that the result does not depend on the machine.
constexpr int kThreads = 2;

struct TuningPosition {
  std::vector<std::pair<std::int16_t, std::int16_t>> counts{};
  /// What the middlegame and the endgame sums are multiplied by.
  std::array<double, 2> blend{};
  double target = 0;
};

struct Recorder {
  IntArray<int, kWeightCount> counts{};

  void add(Term term, int index, int count) {
    counts[static_cast<int>(term) * kTermWidth + index] += count;
  }
};

/// An error matters less in a game that is already decided.
double squash(double centipawns) { return 1 / (1 + std::exp(-centipawns / 250)); }

TuningPosition sampleOf(const Position& position, Centipawns forWhite) {
  Recorder recorder;
  countFeatures(position, recorder);
  const double middle = static_cast<double>(phaseOf(position.board())) / kFullPhase;
  const double scale =
      scaleFactor(position, forWhite > 0 ? Side::White : Side::Black) / double{kFullScale};
  TuningPosition sample{.blend = {middle * scale, (1 - middle) * scale},
                        .target = squash(forWhite)};
  for (int i = 0; i < kWeightCount; ++i) {
    if (recorder.counts[i] != 0) sample.counts.emplace_back(i, recorder.counts[i]);
  }
  return sample;
}

/// Random moves open the game and now and then interrupt it, for the lopsided positions that a
/// search meets and good games do not.
bool sampleGame(UciEngine& engine, Random& random, std::vector<TuningPosition>& samples) {
  if (!engine.newGame(RuleSet::Standard)) return false;
  Record record(startingPosition(RuleSet::Standard));
  while (record.occurrences() == 1 && !automaticOutcome(record.current(), 1)) {
    const Position position = record.current();
    const Side us = position.sideToMove();
    if (record.plies().size() < 6 || random.below(25) == 0) {
      record.play(randomMove(position, random));
      continue;
    }
    const std::optional<EngineReply> reply = engine.think(record, "depth 6", Milliseconds(60'000));
    if (!reply || !reply->value) return false;
    const Result<Move> move = readMove(position, reply->move);
    if (!move) return false;
    const Centipawns value = *reply->value;
    if (isDecisive(value) || position.halfmoveClock() > 30) break;
    if (canMopUp(position.board(), value > 0 ? us : opponentOf(us))) break;
    if (!position.isInCheck() && !isNoisy(position, *move)) {
      samples.push_back(sampleOf(position, us == Side::White ? value : -value));
    }
    record.play(*move);
  }
  return true;
}

Parameters gradientOf(const Parameters& weights, std::span<const TuningPosition> batch) {
  Parameters gradient{};
  for (const TuningPosition& sample : batch) {
    const auto [middle, end] = sample.blend;
    double value = 0;
    for (const auto& [i, count] : sample.counts) {
      value += count * (weights[i][0] * middle + weights[i][1] * end);
    }
    const double guess = squash(value);
    const double delta = (guess - sample.target) * guess * (1 - guess);
    for (const auto& [i, count] : sample.counts) {
      gradient[i][0] += delta * count * middle;
      gradient[i][1] += delta * count * end;
    }
  }
  return gradient;
}

/// Least squares by Adam. A slight pull towards zero settles what the data leaves open.
Parameters fit(std::span<const TuningPosition> samples) {
  constexpr int kSteps = 30'000;
  constexpr double kPull = 1e-8;
  const std::size_t batch = std::min<std::size_t>(samples.size(), 8192);
  Parameters weights{};
  Parameters mean{};
  Parameters square{};
  for (const PieceKind kind : kPieceKinds) {
    if (kind != PieceKind::King) weights[static_cast<int>(kind)].fill(kSeeValues[kind]);
  }
  for (int step = 0; step < kSteps; ++step) {
    const std::size_t first = static_cast<std::size_t>(step) % (samples.size() / batch) * batch;
    const Parameters gradient = gradientOf(weights, samples.subspan(first, batch));
    const double learningRate = 0.5 * (kSteps - step) / kSteps;
    for (int i = 0; i < kWeightCount; ++i) {
      for (std::size_t phase = 0; phase < 2; ++phase) {
        const double pull = i < kTermWidth ? 0 : kPull * weights[i][phase];
        const double partial = gradient[i][phase] / static_cast<double>(batch) + pull;
        mean[i][phase] += 0.1 * (partial - mean[i][phase]);
        square[i][phase] += 0.001 * (partial * partial - square[i][phase]);
        weights[i][phase] -= learningRate * mean[i][phase] / (std::sqrt(square[i][phase]) + 1e-12);
      }
    }
  }
  return weights;
}

void print(const Parameters& weights) {
  std::cout << "#pragma once\n\n#include \"search/weight.hpp\"\n\nnamespace malpan {\n\n"
               "/// Written by `make weights`: a row for each `Term`, of {middlegame, endgame}.\n"
               "// clang-format off\ninline constexpr Weights kWeights{{{\n";
  for (int term = 0; term < kTermCount; ++term) {
    std::vector<std::string> cells;
    for (int i = term * kTermWidth; i < (term + 1) * kTermWidth; ++i) {
      cells.push_back('{' + std::to_string(std::lround(weights[i][0])) + ", " +
                      std::to_string(std::lround(weights[i][1])) + '}');
    }
    while (cells.size() > 1 && cells.back() == "{0, 0}") cells.pop_back();
    std::cout << "  {{{" << join(cells, ", ") << "}}},\n";
  }
  std::cout << "}}};\n// clang-format on\n\n}  // namespace malpan\n";
}

}  // namespace
}  // namespace malpan

int main(int argc, char** argv) {
  using namespace malpan;
  const int wanted = argc == 3 ? parseCount(argv[2], 20'000'000).value_or(0) : 0;
  if (wanted < kThreads) {
    std::cerr << "Usage: fit_weights ENGINE POSITIONS\n";
    return 2;
  }
  const auto share = static_cast<std::size_t>(wanted / kThreads);
  IntArray<std::vector<TuningPosition>, kThreads> parts{};
  IntArray<std::thread, kThreads> threads{};
  for (int i = 0; i < kThreads; ++i) {
    threads[i] = std::thread([&, i] {
      UciEngine engine({.command = argv[1], .options = {{"Hash", "1"}}});
      Random random(static_cast<std::uint64_t>(i));
      for (bool answers = true; answers && parts[i].size() < share;) {
        answers = sampleGame(engine, random, parts[i]);
      }
    });
  }
  for (std::thread& thread : threads.values) thread.join();

  std::vector<TuningPosition> samples;
  Random random(0);
  for (std::vector<TuningPosition>& part : parts.values) {
    if (part.size() < share) {
      std::cerr << "[ERROR] `" << argv[1] << "` did not keep answering with moves and scores.\n";
      return 1;
    }
    for (TuningPosition& sample : part) {
      samples.push_back(std::move(sample));
      std::swap(samples.back(), samples[random.next() % samples.size()]);
    }
  }
  print(fit(samples));
  return 0;
}
