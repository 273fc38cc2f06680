#include "cli/uci_session.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_text.hpp"
#include "rules/validation.hpp"
#include "search/wdl.hpp"

namespace malpan {
namespace {

/// Room for the longest list of moves.
constexpr std::size_t kLongestLine = 131'072;
constexpr std::size_t kMaxWaiting = 256;
constexpr std::string_view kTooLong = "too long";
constexpr std::array<std::string_view, 11> kUciCommands{
    "uci",      "debug", "isready", "setoption", "register", "ucinewgame",
    "position", "go",    "stop",    "ponderhit", "quit"};

/// What follows the word `value`, as it was written: a path can hold commas and apostrophes.
std::string pathIn(std::string_view line) {
  constexpr std::string_view kWord = "value";
  constexpr std::string_view kWrapping = " \t\"'";
  const std::string lower = toLower(line);
  line.remove_prefix(std::min(lower.find(kWord, lower.find("setoption")), line.size()));
  line.remove_prefix(std::min(line.find_first_not_of(kWrapping, kWord.size()), line.size()));
  return std::string(line.substr(0, line.find_last_not_of(kWrapping) + 1));
}

}  // namespace

bool isUciGreeting(std::string_view line) {
  const Result<std::vector<std::string>> words = readWords(line);
  return words && toLower(join(*words, " ")) == "uci";
}

std::span<const std::string> skipUnknownWords(std::span<const std::string> words) {
  const auto command = std::ranges::find_if(words, [](const std::string& word) {
    return std::ranges::count(kUciCommands, toLower(word)) > 0;
  });
  return command == words.end() ? words : std::span(command, words.end());
}

UciSession::UciSession(LineReader& lines, std::ostream& output, const UciSettings& settings,
                       std::uint64_t seed)
    : lines_(lines),
      output_(output),
      settings_(settings),
      random_(seed),
      gameSeed_(random_.next()),
      position_(SearchRequest{.start = startingPosition(settings.rules())}) {
  lines_.setLongest(kLongestLine);
}

void UciSession::run(const std::string& firstLine) {
  waiting_.push_back(commandOf(firstLine));
  while (output_ << std::flush) {
    if (waiting_.empty()) {
      const std::optional<std::string> line = lines_.next();
      if (!line) return;
      waiting_.push_back(commandOf(*line));
    }
    const Command command = waiting_.front();
    waiting_.pop_front();
    if (command.name == "quit") return;
    obey(command);
  }
}

UciSession::Command UciSession::commandOf(const std::string& line) {
  const Result<std::vector<std::string>> words = readWords(line, kLongestLine);
  if (!words) return {.name = std::string(kTooLong), .arguments = {}, .line = {}};
  if (words->empty()) return {};
  const std::span<const std::string> known = skipUnknownWords(*words);
  return {
      .name = toLower(known.front()), .arguments = {known.begin() + 1, known.end()}, .line = line};
}

void UciSession::obey(const Command& command) {
  const auto& [name, arguments, line] = command;
  if (name == "uci") {
    output_ << "id name Malpan " MALPAN_VERSION "\nid author the Malpan contributors\n"
            << settings_.describe() << "\nuciok\n";
  } else if (name == "isready") {
    if (!settings_.isLimited()) searcher_.prepare();
    output_ << "readyok\n";
  } else if (name == "ucinewgame") {
    searcher_.forget();
    gameSeed_ = random_.next();
  } else if (name == "setoption") {
    setOption(arguments, line);
  } else if (name == "position") {
    setPosition(arguments);
  } else if (name == "go") {
    go(arguments);
  } else if (name == kTooLong) {
    position_.reset();
    complain("The line is too long: at most " + std::to_string(kLongestLine) + " bytes are read.");
  } else if (!name.empty() && std::ranges::count(kUciCommands, name) == 0) {
    complain(
        "Unknown command. Use uci, isready, setoption, ucinewgame, position, go, stop or quit.");
  }
}

void UciSession::setOption(std::span<const std::string> words, std::string_view line) {
  if (words.empty() || toLower(words[0]) != "name") {
    complain("Write `setoption name NAME value VALUE`.");
    return;
  }
  std::size_t valueAt = 1;
  while (valueAt < words.size() && toLower(words[valueAt]) != "value") ++valueAt;
  const std::string name = join(words.subspan(1, valueAt - 1), " ");
  if (toLower(name) == "clear hash") {
    searcher_.forget();
    return;
  }

  const UciSettings before = settings_;
  const TextResult<Done> set =
      settings_.set(name, toLower(name) == "evalfile"
                              ? pathIn(line)
                              : join(words.subspan(std::min(valueAt + 1, words.size())), " "));
  if (!set) complain(set.error());
  if (settings_.threads != before.threads || settings_.hash != before.hash ||
      settings_.network != before.network) {
    searcher_ = ThreadPool(settings_.threads, settings_.hash, settings_.network.get());
  }
  if (settings_.rules() != before.rules())
    position_ = SearchRequest{.start = startingPosition(settings_.rules())};
}

void UciSession::setPosition(std::span<const std::string> words) {
  const TextResult<SearchRequest> read = readUciPosition(words, settings_.rules());
  position_ = read ? std::optional(*read) : std::nullopt;
  if (!read) complain(read.error());
}

void UciSession::go(std::span<const std::string> words) {
  if (!position_) {
    complain("There is no position to search: the last one was refused.");
    output_ << "bestmove 0000\n";
    return;
  }
  if (settings_.limitsStrength && settings_.kingCapture) {
    complain("UCI_Elo is not for King Capture. Turn UCI_LimitStrength off, and set a Level.");
    output_ << "bestmove 0000\n";
    return;
  }
  MoveRequest request{*position_};
  const Position root = request.root();
  Go wanted = readGo(words, root, Milliseconds(settings_.moveOverhead));
  for (const std::string& complaint : wanted.complaints) complain(complaint);
  request.limits = wanted.limits;
  request.candidates = wanted.candidates;
  request.lines = settings_.multiPv;
  request.seed = settings_.seed == 0 ? gameSeed_ : static_cast<std::uint64_t>(settings_.seed);
  if (const Result<Level> level = Level::numbered(settings_.level)) request.level = *level;
  if (settings_.limitsStrength) request.persona = *Persona::rated(settings_.elo);

  bool goesOn = true;
  const auto listen = [&](std::uint64_t /*nodes*/) {
    while (goesOn && !hasSearchWaiting()) {
      const std::optional<std::string> line = lines_.nextIfReady();
      if (!line) break;
      goesOn = hearDuringSearch(*line, wanted);
    }
    // With the input closed, no `stop` can come.
    return goesOn && !(isEndless(wanted) && lines_.isAtEnd());
  };
  std::optional<std::uint64_t> printedAt;
  const auto printDepth = [&](const SearchReport& report) {
    print(report, root);
    printedAt = report.nodes;
    return true;
  };

  const SearchReport report = searcher_.search(
      request, {.onDepth = printDepth, .onProgress = listen, .isPondering = [&wanted] {
                  return wanted.ponders;
                }});
  if (printedAt != report.nodes) printDepth(report);
  while (goesOn && (wanted.waitsForStop || wanted.ponders)) {
    const std::optional<std::string> line = lines_.next();
    goesOn = line && hearDuringSearch(*line, wanted);
  }
  printBestMove(report, root.rules());
}

bool UciSession::isEndless(const Go& wanted) const {
  const Limits& limits = wanted.limits;
  return wanted.waitsForStop || wanted.ponders ||
         !(settings_.isLimited() || limits.depth || limits.nodes || limits.moveTime ||
           limits.clock);
}

bool UciSession::hearDuringSearch(const std::string& line, Go& wanted) {
  const Command command = commandOf(line);
  if (command.name == "stop") return false;
  if (command.name == "ponderhit") {
    wanted.ponders = false;
    return !isEndless(wanted);
  }
  if (command.name == "isready") {
    output_ << "readyok\n" << std::flush;
    return true;
  }
  waiting_.push_back(command);
  return command.name != "quit" && !(isEndless(wanted) && hasSearchWaiting());
}

/// What a script sends after its next `go` is meant for that search, so it is left unread.
bool UciSession::hasSearchWaiting() const {
  return waiting_.size() >= kMaxWaiting || (!waiting_.empty() && waiting_.back().name == "go");
}

void UciSession::print(const SearchReport& report, const Position& root) {
  int number = 0;
  for (const PvLine& line : report.lines) {
    const std::optional<int> mate = movesToMate(line.value);
    output_ << "info depth " << report.depth << " seldepth " << report.selDepth << " multipv "
            << ++number << " score " << (mate ? "mate " : "cp ") << mate.value_or(line.value);
    if (settings_.showWdl) {
      const auto [wins, draws, losses] = wdlOf(line.value, root.board());
      output_ << " wdl " << wins << ' ' << draws << ' ' << losses;
    }
    output_ << " nodes " << report.nodes << " nps " << nodesPerSecond(report.nodes, report.time)
            << " hashfull " << report.hashfull << " time " << report.time.count()
            << (line.moves.empty() ? "" : " pv");
    for (const Move move : line.moves) output_ << ' ' << writeUci(move, root.rules());
    output_ << '\n';
  }
  output_ << std::flush;
}

void UciSession::printBestMove(const SearchReport& report, RuleSet rules) {
  const std::vector<Move>& moves = report.lines.front().moves;
  output_ << "bestmove " << writeUci(moves.empty() ? kNoMove : moves[0], rules);
  if (settings_.ponder && moves.size() > 1) output_ << " ponder " << writeUci(moves[1], rules);
  output_ << '\n';
}

void UciSession::complain(const std::string& text) {
  output_ << "info string [ERROR] " << text << '\n';
}

}  // namespace malpan
