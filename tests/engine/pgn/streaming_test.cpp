#include "pgn/causes.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "report/pgn_report.hpp"
#include "support.hpp"

namespace malpan {
namespace {

constexpr std::size_t kSmallLimit = 20'000;

struct Streamed {
  std::vector<PgnEntry> entries;
  std::string reports;
  std::size_t mostHeld = 0;
};

Streamed streamed(std::string_view text, std::size_t piece, std::size_t limit = kMaxGameBytes) {
  Streamed result;
  PgnReader reader(limit);
  bool taken = true;
  for (std::size_t at = 0; at <= text.size(); at += piece) {
    taken = taken && reader.append(text.substr(at, piece));
    if (at + piece > text.size()) reader.finish();
    result.mostHeld = std::max(result.mostHeld, reader.unreadBytes());
    while (std::optional<PgnEntry> entry = reader.next()) {
      result.reports += reportEntry(english(), *entry) + writePgn(entry->game);
      result.entries.push_back(std::move(*entry));
    }
  }
  REQUIRE(taken);
  return result;
}

std::string gameWithComment(const std::string& comment) {
  return "[Event \"Long\"]\n\n1. e4 {" + comment + "} e5 *\n\n";
}

TEST_CASE("A file reads the same wherever it is cut into pieces", "[pgn]") {
  const std::string longer(3000, 'a');
  std::string file = "\ufeff[White \"é\"]\r\n\r\n1. e4 e5 2. Ke3 *\r\n\r\n";
  file += gameWithComment(longer + "\n[Event \"quoted\"] " + longer);
  file += R"([Site "C:\"] )" + longer + "\"]\n1. d4 1/2" + std::string(3000, ' ') + "-1/2 {end}\n";
  file += "Title 1. e4 " + longer + "\n\n[Event \"B\"]\n\n[Event \"C\"]\n1. c4 {open\n";
  file += "[Event \"D\"]\r1. ♘f3\r\r1. e4 e5 2. e5\n\n";
  file += file;
  const Streamed whole = streamed(file, file.size() + 1);
  REQUIRE(whole.entries.size() == 14);
  for (const std::size_t piece : {1U, 7U, 500U, 1021U, 4096U}) {
    CHECK(streamed(file, piece).reports == whole.reports);
  }
}

TEST_CASE("What is held does not grow with the file, and lines are counted through it", "[pgn]") {
  std::string file;
  for (int i = 0; i < 1000; ++i) file += "[Event \"A\"]\r\n\r\n1. e4 e5 *\r\n\r\n";
  const Streamed read = streamed(file + "1. e5 *", 999);
  CHECK(read.mostHeld < 4000);
  CHECK(say(english(), present(read.entries.back().error))
            .starts_with("Game 1001, line 4001, column 4:"));
}

TEST_CASE("A game that is too large is an error, and the games round it load", "[pgn]") {
  for (const std::string next : {"[Event \"B\"]\n1. d4 *", "[White \"B\"]\n1. d4 *", "1. d4 *"}) {
    for (const std::size_t size : {kSmallLimit + 1, 2 * kSmallLimit, 20 * kSmallLimit}) {
      const std::string file = "1. c4 *\n" + gameWithComment(std::string(size, 'a')) + next;
      const Streamed read = streamed(file, 3001, kSmallLimit);
      REQUIRE(read.entries.size() == 3);
      CHECK(present(read.entries[1].error).cause == cause::kGameTooLarge);
      CHECK(read.entries[1].game.tags.valueOr("Event") == "Long");
      CHECK(movetextOf(read.entries[2].game) == "1. d4 *");
      CHECK(read.mostHeld < 3 * kSmallLimit);
      CHECK(streamed(file, file.size() + 1, kSmallLimit).reports == read.reports);
    }
  }
}

TEST_CASE("The limit is on a game as it is written, so what is read can be read again", "[pgn]") {
  const auto isRead = [](const std::string& text) {
    return !streamed(text, 4096, kSmallLimit).entries.at(0).error;
  };
  const std::size_t frame = writePgn(readGame(gameWithComment(std::string(100, 'a')))).size() - 100;
  const std::string largest = gameWithComment(std::string(kSmallLimit - frame, 'a'));
  const std::string written = writePgn(readGame(largest));
  REQUIRE(written.size() == kSmallLimit);
  CHECK(isRead(largest));
  CHECK(
      isRead(std::string(10 * kSmallLimit, '\n') + written + "\n\n" + written + written + written));
  CHECK(!isRead(gameWithComment(std::string(kSmallLimit - frame + 1, 'a'))));
  CHECK(!isRead("1. e4 ; " + std::string(kSmallLimit / 5, '}') + "\n*"));
}

}  // namespace
}  // namespace malpan
