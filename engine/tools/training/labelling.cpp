#include "tools/training/labelling.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "base/random.hpp"
#include "tools/match/flags.hpp"
#include "tools/training/self_play.hpp"
#include "tools/training/shards.hpp"

namespace malpan {
namespace {

struct LabellingPlan {
  Teacher teacher{};
  Starts starts{};
  std::string folder{};
  int shards = 0;
  int size = 1'000'000;
  int seed = 1;
  int concurrency = 2;
};

/// So that a run is never resumed with other settings.
TextResult<Done> claimFolder(const LabellingPlan& plan) {
  const std::string recipe =
      "--size " + std::to_string(plan.size) + " --depth " + std::to_string(plan.teacher.depth) +
      " --lines " + std::to_string(plan.teacher.lines) + " --seed " + std::to_string(plan.seed) +
      " and " + std::to_string(plan.starts.games()) + " games";
  const std::filesystem::path file = std::filesystem::path(plan.folder) / "recipe.txt";
  const std::optional<std::string> found = readWhole(file);
  if (!found) return writeWhole(file, recipe);
  if (*found == recipe) return Done{};
  return plan.folder + " holds shards made with " + *found + ". Choose another folder.";
}

TextResult<Done> makeShard(const LabellingPlan& plan, int number) {
  const std::uint64_t seed =
      Random(static_cast<std::uint64_t>(plan.seed) << 32 | static_cast<std::uint64_t>(number))
          .next();
  const TextResult<std::vector<Sample>> samples =
      playSamples(plan.teacher, plan.starts, plan.size, seed);
  if (!samples) return samples.error();
  return writeShard(shardPath(plan.folder, number), *samples);
}

TextResult<Done> makeShards(const LabellingPlan& plan, std::ostream& log) {
  std::atomic<int> next = 0;
  std::mutex reporting;
  TextResult<Done> result = Done{};
  const auto work = [&] {
    for (int number = next++; number < plan.shards; number = next++) {
      std::error_code unreadable;
      if (std::filesystem::exists(shardPath(plan.folder, number), unreadable)) continue;
      const TextResult<Done> made = makeShard(plan, number);
      const std::scoped_lock lock(reporting);
      if (made) {
        log << "Shard " << number + 1 << " of " << plan.shards << '\n' << std::flush;
      } else {
        result = made;
        next = plan.shards;
      }
    }
  };
  std::vector<std::thread> threads(static_cast<std::size_t>(plan.concurrency));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
  return result;
}

}  // namespace

TextResult<Done> labelPositions(std::span<const std::string> arguments, std::ostream& log) {
  LabellingPlan plan;
  TextResult<Done> step = readFlags(
      arguments, {textFlag("--engine", plan.teacher.command),
                  textFlag("--data", plan.folder),
                  {"--games", [&](const std::string& file) { return plan.starts.addGames(file); }},
                  countFlag("--shards", plan.shards, 1, 100'000),
                  countFlag("--size", plan.size, 1, 10'000'000),
                  countFlag("--depth", plan.teacher.depth, 1, 30),
                  countFlag("--lines", plan.teacher.lines, 1, 64),
                  countFlag("--seed", plan.seed, 0, 2'000'000'000),
                  countFlag("--concurrency", plan.concurrency, 1, 256)});
  if (!step) return step;
  if (plan.teacher.command.empty() || plan.folder.empty() || plan.shards == 0) {
    return std::string("Give --engine, --data and --shards.");
  }
  step = claimFolder(plan);
  return step ? makeShards(plan, log) : step;
}

}  // namespace malpan
