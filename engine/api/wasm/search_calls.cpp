#include "api/wasm/search_calls.hpp"

#include <utility>

#include "api/wasm/causes.hpp"
#include "api/wasm/opponent.hpp"
#include "api/wasm/values.hpp"
#include "human/causes.hpp"
#include "human/human_player.hpp"
#include "nnue/network.hpp"
#include "notation/move_writer.hpp"

namespace malpan::js {
namespace {

constexpr std::uint64_t kLargestExact = (std::uint64_t{1} << 53) - 1;
constexpr std::uint64_t kWeek = 604'800'000;
constexpr Milliseconds kUsualTime{1000};
constexpr std::uint64_t kNodesBetweenProgress = 16'384;

Searcher onlySearcher;
Network onlyNetwork;
HumanModel onlyHumanModel;
bool locked = false;

/// Reads whole-number options, and keeps the first thing wrong with them.
class NumberReader {
 public:
  explicit NumberReader(const val& options) : options_(options) {}

  template <class Number>
  std::optional<Number> read(const char* name, int least, std::uint64_t most) {
    const val given = options_[name];
    if (given.isUndefined() || error_) return std::nullopt;
    const auto number = given.as<double>();
    if (number != std::floor(number) || number < least) {
      error_ = {cause::kBadLimit, {.text = name, .number = least}};
    } else if (number > static_cast<double>(most)) {
      error_ = {cause::kLimitTooLarge, {.text = name, .choices = {std::to_string(most)}}};
    }
    if (error_) return std::nullopt;
    return static_cast<Number>(static_cast<std::uint64_t>(number));
  }

  const std::optional<Error>& error() const { return error_; }

 private:
  const val& options_;
  std::optional<Error> error_;
};

Result<MoveRequest> readRequest(const val& options) {
  const Result<Line> line = readLine(options);
  if (!line) return line.error();
  MoveRequest request{{.start = line->start, .moves = line->moves}};

  NumberReader numbers(options);
  Limits& limits = request.limits;
  limits.depth = numbers.read<int>("depth", 1, kMaxDepth);
  limits.nodes = numbers.read<std::uint64_t>("nodes", 1, kLargestExact);
  limits.moveTime = numbers.read<Milliseconds>("movetime", 1, kWeek);
  if (const auto remaining = numbers.read<Milliseconds>("remaining", 1, kLargestExact)) {
    const auto increment = numbers.read<Milliseconds>("increment", 0, kWeek);
    limits.clock = Clock{.remaining = std::min(*remaining, Milliseconds(kWeek)),
                         .increment = increment.value_or(Milliseconds(0))};
  }
  request.seed = numbers.read<std::uint64_t>("seed", 0, kLargestExact).value_or(0);
  request.lines = numbers.read<int>("lines", 1, kMaxLines).value_or(1);
  request.resumes = options["resume"].isTrue();
  if (const std::optional<Error>& error = numbers.error()) return *error;

  const Result<std::optional<Strength>> opponent = readOpponent(options);
  if (!opponent) return opponent.error();
  if (const std::optional<Strength>& strength = *opponent) {
    setStrength(request, *strength);
  } else if (!limits.depth && !limits.nodes && !limits.moveTime && !limits.clock) {
    limits.moveTime = kUsualTime;
  }
  return request;
}

val lineOf(const PvLine& line, RuleSet rules) {
  const std::optional<int> mate = movesToMate(line.value);
  val score = val::object();
  score.set(text(mate ? "mate" : "cp"), mate.value_or(line.value));
  val object = val::object();
  object.set("score", score);
  object.set("pv", uciOf(line.moves, rules));
  return object;
}

val resultOf(const SearchReport& report, RuleSet rules) {
  const std::optional<Move> best = report.bestMove();
  val object = lineOf(report.lines.front(), rules);
  object.set("bestMove", best ? val(writeUci(*best, rules)) : val::null());
  object.set("depth", report.depth);
  object.set("nodes", static_cast<double>(report.nodes));
  object.set("lines", best ? arrayOf(report.lines,
                                     [rules](const PvLine& line) { return lineOf(line, rules); })
                           : val::array());
  return object;
}

/// Each listener returns whether to go on.
Answer<"api.SearchResult"> search(
    const Checked& options, const Js<"((info: api.SearchResult) => boolean) | undefined">& onInfo,
    const Js<"((nodes: number) => boolean) | undefined">& onProgress) {
  const SearcherLock searcher;
  if (!searcher) return refuse({cause::kSearchRunning});
  const Result<MoveRequest> request = readRequest(options);
  if (!request) return refuse(request.error());
  const RuleSet rules = request->start.rules();

  SearchListener listener;
  if (!onInfo.isUndefined()) {
    listener.onDepth = [&](const SearchReport& report) {
      return onInfo(resultOf(report, rules)).isTrue();
    };
  }
  if (!onProgress.isUndefined()) {
    listener.onProgress = [&, heardAt = std::uint64_t{0}](std::uint64_t nodes) mutable {
      if (nodes - heardAt < kNodesBetweenProgress) return true;
      heardAt = nodes;
      return onProgress(static_cast<double>(nodes)).isTrue();
    };
  }

  if (const std::optional<Persona>& persona = request->persona) {
    const Result<const HumanModel*> model = humanModelFor(rules);
    if (!model) return refuse(model.error());
    const HumanMove move = playLike(*persona, **model, *searcher, *request, listener);
    val result = resultOf(move.report, rules);
    result.set("thinkingTime", timeOf(move.thinkingTime));
    return success(result);
  }
  // A search by time never repeats anyway, so it may as well use what earlier ones found.
  if (!request->resumes && (request->limits.depth || request->limits.nodes)) searcher->forget();
  return success(resultOf(searcher->search(*request, listener), rules));
}

/// Only before the first search.
Answer<"void"> useNetwork(const std::string& bytes) {
  Result<Network> network = readNetwork(bytes);
  if (!network) return refuse(network.error());
  onlyNetwork = network.take();
  onlySearcher.useNetwork(&onlyNetwork);
  return success(val::undefined());
}

Answer<"void"> useHumanModel(const std::string& bytes) {
  Result<HumanModel> model = readHumanModel(bytes);
  if (!model) return refuse(model.error());
  onlyHumanModel = model.take();
  return success(val::undefined());
}

}  // namespace

const Network* moduleNetwork() { return onlySearcher.network(); }

Result<const HumanModel*> humanModelFor(RuleSet rules) {
  if (rules == RuleSet::KingCapture) return Error{cause::kRatingInKingCapture};
  if (onlyHumanModel.weights.empty()) return Error{cause::kNoHumanModel};
  return &onlyHumanModel;
}

SearcherLock::SearcherLock() : searcher_(std::exchange(locked, true) ? nullptr : &onlySearcher) {}

SearcherLock::~SearcherLock() {
  if (searcher_ != nullptr) locked = false;
}

val optionsOf(const MoveRequest& request) {
  val object = lineOptionsOf(request.start, request.moves);
  if (const std::optional<Clock>& clock = request.limits.clock) {
    val time = val::object();
    time.set("remaining", timeOf(clock->remaining));
    time.set("increment", timeOf(clock->increment));
    object.set("clock", time);
  }
  object.set("seed", static_cast<double>(request.seed));
  if (request.level) setOpponent(object, *request.level, false);
  if (request.persona) setOpponent(object, *request.persona, false);
  if (request.limits.nodes) object.set("nodes", static_cast<double>(*request.limits.nodes));
  return object;
}

Centipawns valueOf(double score, bool isMate) {
  const double most = isMate ? kMaxPly : kLargestEvaluation;
  const auto number = static_cast<int>(std::clamp(score, -most, most));
  return isMate ? mateInMoves(number) : number;
}

EMSCRIPTEN_BINDINGS(search) {
  emscripten::function("search", &search);
  emscripten::function("useNetwork", &useNetwork);
  emscripten::function("useHumanModel", &useHumanModel);
}

}  // namespace malpan::js
