#include "pgn/reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "pgn/causes.hpp"
#include "pgn/game_reader.hpp"
#include "pgn/titles.hpp"
#include "pgn/writer.hpp"

namespace malpan {
namespace {

constexpr std::size_t kSampleBytes = 4096;
/// What may stand before a game of the largest size, and be looked at after it.
constexpr std::size_t kSlackBytes = 16'384;
/// No game grows by as much when it is written. A "}" becomes six bytes, and a move under thirty.
constexpr std::size_t kMostGrowth = 16;

/// A game that could not be read back after it was written is refused at once.
bool isTooLarge(const PgnGame& game, std::size_t bytesRead, std::size_t limit) {
  return bytesRead > limit + kSlackBytes ||
         (bytesRead > limit / kMostGrowth && writePgn(game).size() > limit);
}

/// Keeps the main line and the short tags, which are enough to know the game by.
void refuseAsTooLarge(GameDraft& draft, std::size_t gameAt) {
  constexpr std::size_t kShortTagBytes = 256;
  const MoveTree& tree = draft.game.tree;
  PgnGame kept{.tags = {}, .tree = MoveTree(tree.start())};
  for (const auto& [name, value] : draft.game.tags.all()) {
    if (name.size() + value.size() < kShortTagBytes) kept.tags.set(name, value);
  }
  NodeId last = kRoot;
  for (const NodeId id : tree.pathTo(tree.endOfLine(kRoot))) {
    last = kept.tree.append(last, tree.move(id));
  }
  draft.game = std::move(kept);
  draft.warnings.clear();
  draft.fault = {.error = {cause::kGameTooLarge, {.number = kMaxGameMegabytes}}, .at = gameAt};
}

}  // namespace

Result<Done> PgnReader::append(std::string_view text) {
  // Some programs pad a file with zeros, but no text has one in the middle.
  for (const char c : text.substr(0, kSampleBytes - sampledBytes_)) {
    if (sampledZero_ && c != '\0') return Error{cause::kNotText};
    sampledZero_ = c == '\0';
    ++sampledBytes_;
  }
  return buffer_.append(text);
}

/// Only reading a game shows where it ends. So it is read from the text at hand, and read again
/// from twice as much if the lexer came to the end of that.
std::optional<PgnEntry> PgnReader::next() {
  while (!skipping_ || skipRestOfGame()) {
    const std::string_view text = buffer_.unread().substr(0, maxGameBytes_ + 2 * kSlackBytes);
    const bool clipped = text.size() < unreadBytes();
    const bool mayGrow = !finished_ && !clipped;
    if (mayGrow && text.size() < wantedBytes_) break;

    bool cameToEnd = false;
    Lexer lexer = lexer_.continuedIn(text, cameToEnd);
    std::size_t untaggedUntil = untaggedUntil_;
    const bool found = findNextGame(lexer, games_ == 0, untaggedUntil);
    const std::size_t gameAt = lexer.position();
    std::optional<GameDraft> draft;
    if (found) draft = readGameDraft(lexer);
    if (cameToEnd && mayGrow) {
      wantedBytes_ = 2 * text.size() + 1;
      break;
    }
    wantedBytes_ = 0;
    if (!draft && !clipped) {
      buffer_.consume(text.size());
      break;
    }

    const bool overruns = clipped && lexer.position() > maxGameBytes_ + kSlackBytes;
    if (!draft || (overruns && gameAt > kSlackBytes)) {
      buffer_.consume(std::min(gameAt, maxGameBytes_));
      lexer_ = Lexer("");
      untaggedUntil_ = 0;
      continue;
    }

    if (overruns || isTooLarge(draft->game, lexer.position() - gameAt, maxGameBytes_)) {
      refuseAsTooLarge(*draft, gameAt);
    }
    games_ = std::min(games_, std::numeric_limits<int>::max() - 1) + 1;
    PgnEntry entry = entryOf(std::move(*draft));
    const std::size_t end = overruns ? gameAt + maxGameBytes_ : lexer.position();
    buffer_.consume(end);
    untaggedUntil_ = untaggedUntil - std::min(untaggedUntil, end);
    lexer_ = lexer;
    skipping_ = overruns;
    return entry;
  }
  return std::nullopt;
}

/// Passes on to an Event tag, or to a tag or a first move after a blank line, if one has arrived.
bool PgnReader::skipRestOfGame() {
  constexpr std::size_t kLookBehind = 4;
  constexpr std::size_t kLookAhead = 32;
  const std::string_view text = buffer_.unread();
  const std::size_t end = text.size() - (finished_ ? 0 : std::min(text.size(), kLookAhead));
  std::size_t at = kLookBehind;
  for (; at < end && skipping_; ++at) {
    if (text[at] != '[' && text[at] != '1') continue;
    const std::string_view before = text.substr(0, at);
    const std::string_view rest = text.substr(at);
    const bool afterBlank =
        before.ends_with("\n\n") || before.ends_with("\n\r\n") || before.ends_with("\r\r");
    skipping_ = !rest.starts_with("[Event \"") &&
                !(afterBlank && (beginsTagLine(rest) || rest.starts_with("1.")));
  }
  buffer_.consume(skipping_ ? at - kLookBehind : at - 1);
  lexer_ = Lexer("");
  return !skipping_;
}

PgnEntry PgnReader::entryOf(GameDraft draft) const {
  const auto place = [this](const PlacedError& finding) {
    LineAndColumn there = buffer_.start();
    there.advanceOver(buffer_.unread().substr(0, finding.at));
    Error error = finding.error;
    error.placeInText = TextPlace{.game = games_, .line = there.line, .column = there.column};
    return error;
  };
  PgnEntry entry{.game = std::move(draft.game), .last = draft.last};
  if (draft.fault) entry.error = place(*draft.fault);
  for (const PlacedError& warning : draft.warnings) entry.warnings.push_back(place(warning));
  return entry;
}

}  // namespace malpan
