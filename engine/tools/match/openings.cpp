#include "tools/match/openings.hpp"

#include <cstdlib>
#include <fstream>
#include <set>

#include "base/text.hpp"
#include "cli/line_reader.hpp"
#include "messages/wording.hpp"
#include "notation/fen.hpp"
#include "notation/typed_text.hpp"
#include "rules/move_list.hpp"
#include "search/searcher.hpp"

namespace malpan {
namespace {

/// Nothing for a blank line.
Result<std::optional<Position>> readRecord(const std::string& line, RuleSet rules) {
  const Result<std::vector<std::string>> words = readWords(line);
  if (!words) return words.error();
  if (words->empty()) return std::optional<Position>();
  // After four fields, a FEN has its counters and an EPD record its operations.
  std::size_t fields = std::min<std::size_t>(words->size(), 4);
  while (fields < words->size() && parseCount((*words)[fields], kMaxFenCounter)) ++fields;
  const Result<ValidSetup> setup = readFen(join(std::span(*words).first(fields), " "), rules);
  if (!setup) return setup.error();
  return std::optional(setup->position);
}

}  // namespace

Move randomMove(const Position& position, Random& random) {
  const MoveList moves(position);
  return moves.begin()[random.below(static_cast<int>(moves.size()))];
}

std::vector<Position> generateOpenings(RuleSet rules, int count, Random& random) {
  constexpr int kPlies = 6;
  constexpr Centipawns kLevel = 50;
  Searcher searcher(1);
  std::set<std::string> seen;
  std::vector<Position> openings;
  while (static_cast<int>(openings.size()) < count) {
    Position position =
        rules == RuleSet::Chess960
            ? validate(chess960Setup(random.below(kChess960Starts)), rules)->position
            : startingPosition(rules);
    for (int ply = 0; ply < kPlies && countMoves(position) > 0; ++ply) {
      position = position.after(randomMove(position, random));
    }
    const SearchReport report = searcher.search({.start = position, .limits = {.nodes = 5000}});
    if (std::abs(report.lines[0].value) <= kLevel && seen.insert(writeFen(position)).second) {
      openings.push_back(position);
    }
  }
  return openings;
}

TextResult<std::vector<Position>> readOpenings(const std::string& path, RuleSet rules,
                                               Random& random) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return "Cannot read " + path + '.';
  LineReader lines(file, kMaxTextBytes);
  std::vector<Position> openings;
  for (int number = 1; const std::optional<std::string> line = lines.next(); ++number) {
    const Result<std::optional<Position>> record = readRecord(*line, rules);
    if (!record) {
      return path + ", line " + std::to_string(number) + ": " + say(english(), record.error());
    }
    if (const std::optional<Position>& position = *record) {
      openings.push_back(*position);
      const int place = random.below(static_cast<int>(openings.size()));
      std::swap(openings.back(), openings[static_cast<std::size_t>(place)]);
    }
  }
  if (openings.empty()) return path + " holds no position.";
  return openings;
}

}  // namespace malpan
