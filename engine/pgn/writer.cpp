#include "pgn/writer.hpp"

#include <cstddef>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"

namespace malpan {
namespace {

constexpr std::size_t kLongestLine = 79;

std::string resultOf(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return outcome->winner == Side::White ? "1-0" : "0-1";
}

std::string quoted(std::string_view value) {
  std::string text = "\"";
  for (const char c : value) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  return text + '"';
}

std::string writeTags(const Game& game, const BySide<std::string>& players) {
  std::string text;
  const auto tag = [&text](std::string_view name, std::string_view value) {
    text.append("[").append(name).append(" ").append(quoted(value)).append("]\n");
  };
  tag("Event", "Casual game");
  tag("Site", "Malpan");
  tag("Date", "????.??.??");
  tag("Round", "-");
  tag("White", players[Side::White]);
  tag("Black", players[Side::Black]);
  tag("Result", resultOf(game.outcome()));

  const Position& start = game.record().start();
  const RuleSet rules = start.rules();
  if (rules == RuleSet::KingCapture) tag("Variant", "King Capture");
  if (rules == RuleSet::Chess960) tag("Variant", "Chess960");
  const std::string fen = writeFen(start);
  if (rules == RuleSet::Chess960 || fen != writeFen(startingPosition(rules))) {
    tag("SetUp", "1");
    tag("FEN", fen);
  }
  if (const std::optional<Outcome>& outcome = game.outcome()) {
    if (outcome->reason == EndReason::Ended) tag("Termination", "adjudication");
    if (outcome->reason == EndReason::Timeout) tag("Termination", "time forfeit");
  }
  return text;
}

std::string writeMoves(const Game& game) {
  std::string text;
  std::size_t lineStart = 0;
  const auto add = [&](const std::string& token) {
    if (text.size() - lineStart + 1 + token.size() > kLongestLine) {
      text += '\n';
      lineStart = text.size();
    } else if (!text.empty()) {
      text += ' ';
    }
    text += token;
  };
  for (const auto& [position, move] : game.record().plies()) {
    const bool white = position.sideToMove() == Side::White;
    std::string token;
    if (white || text.empty())
      token = std::to_string(position.moveNumber()) + (white ? ". " : "... ");
    add(token + writeSan(position, move));
  }
  add(resultOf(game.outcome()));
  return text;
}

}  // namespace

std::string writePgn(const Game& game, const BySide<std::string>& players) {
  return writeTags(game, players) + '\n' + writeMoves(game);
}

std::string writePgn(const Game& game) {
  BySide<std::string> players{{"?", "?"}};
  if (const std::optional<Computer>& computer = game.computer()) {
    players[computer->side] = "Malpan level " + std::to_string(computer->level.number());
  }
  return writePgn(game, players);
}

}  // namespace malpan
