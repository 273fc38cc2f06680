#include "pgn/comment.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text.hpp"
#include "game/clock.hpp"

namespace malpan {
namespace {

constexpr std::string_view kColourLetters = "GRYB";
constexpr int kLargestFigure = 99'999'999;

struct Escape {
  std::string_view plain;
  std::string_view written;
};
constexpr std::array<Escape, 3> kEscapes{{{"&#", "&#38;#"}, {"}", "&#125;"}, {"[%", "&#91;%"}}};

std::string replaceEach(std::string_view text, std::string_view Escape::* from,
                        std::string_view Escape::* to) {
  std::string replaced;
  while (!text.empty()) {
    const auto* const escape = std::ranges::find_if(kEscapes, [&](const Escape& e) {
      return text[0] == (e.*from)[0] && text.starts_with(e.*from);
    });
    const bool found = escape != kEscapes.end();
    replaced += found ? escape->*to : text.substr(0, 1);
    text.remove_prefix(found ? (escape->*from).size() : 1);
  }
  return replaced;
}

std::optional<Milliseconds> parseClock(std::string_view text) {
  const auto colons = std::ranges::count(text, ':');
  if (colons != 1 && colons != 2) return std::nullopt;
  std::int64_t total = 0;
  for (const std::string& part : split(text, ':')) {
    const std::optional<std::int64_t> thousandths = parseDecimal(part, 3);
    if (!thousandths || *thousandths > kLargestFigure) return std::nullopt;
    total = total * 60 + *thousandths;
  }
  // As many hours as can be read again.
  if (total / 3600 > kLargestFigure) return std::nullopt;
  return Milliseconds(total);
}

std::string writeClock(Milliseconds time) {
  std::string face = writeClockFace(time);
  if (time < std::chrono::hours(1)) face.insert(0, time < std::chrono::minutes(10) ? "0:0" : "0:");
  return face + writeDecimal(time.count() % 1000, 3).substr(1);
}

/// "0.17", "-1.5,20" or "#-3". ChessBase's "17,20" is in other units, and is left as it is.
std::optional<Evaluation> parseEvaluation(std::string_view text) {
  Evaluation evaluation{.isMate = text.starts_with('#')};
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    evaluation.depth = parseCount(text.substr(comma + 1), kLargestFigure);
    if (!evaluation.depth || (!evaluation.isMate && text.find('.') > comma)) return std::nullopt;
    text = text.substr(0, comma);
  }
  if (evaluation.isMate) text.remove_prefix(1);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::optional<std::int64_t> size = parseDecimal(text, evaluation.isMate ? 0 : 2);
  if (!size || *size > kLargestFigure) return std::nullopt;
  evaluation.value = static_cast<int>(negative ? -*size : *size);
  return evaluation;
}

std::string writeEvaluation(const Evaluation& evaluation) {
  const int size = std::abs(evaluation.value);
  std::string text = std::string(evaluation.isMate ? "#" : "") + (evaluation.value < 0 ? "-" : "");
  text += evaluation.isMate
              ? std::to_string(size)
              : std::to_string(size / 100) + '.' + std::to_string(100 + size % 100).substr(1);
  return evaluation.depth ? text + ',' + std::to_string(*evaluation.depth) : text;
}

bool readShapes(std::string_view list, Notes& notes) {
  std::vector<Shape> shapes;
  if (list.empty() || list.ends_with(',')) return false;
  while (!list.empty()) {
    const std::optional<Shape> shape = parseShape(trim(takePiece(list, ',')));
    if (!shape) return false;
    shapes.push_back(*shape);
  }
  for (const Shape& shape : shapes) notes.shapes.push_back(shape);
  return true;
}

/// Whether the command is one of ours, and well formed.
bool readCommand(std::string_view command, Notes& notes) {
  const std::string_view name = command.substr(0, command.find(' '));
  const std::string_view value = trim(command.substr(name.size()));
  if (name == "clk" && !notes.clock) {
    notes.clock = parseClock(value);
    return notes.clock.has_value();
  }
  if (name == "eval" && !notes.evaluation) {
    notes.evaluation = parseEvaluation(value);
    return notes.evaluation.has_value();
  }
  return (name == "cal" || name == "csl") && readShapes(value, notes);
}

/// The "]" of the command that the text begins with. ChessBase's [%tqu "…"] can quote one.
std::size_t findCommandEnd(std::string_view text) {
  const auto separates = [](char c) { return c == ',' || static_cast<unsigned char>(c) <= ' '; };
  for (std::size_t at = 2; at < text.size(); ++at) {
    if (text[at] == ']') return at;
    if (text[at] == '%' && text[at - 1] == '[') break;
    if (text[at] != '"' || (at > 2 && !separates(text[at - 1]))) continue;
    at = text.find('"', at + 1);
    if (at >= text.size() - 1 || (!separates(text[at + 1]) && text[at + 1] != ']')) break;
  }
  return text.find(']');
}

}  // namespace

std::string tidyComment(std::string_view text, int breaksBetweenParagraphs) {
  // Written by index, since appending is a call for each character in wasm.
  std::string tidy(breaksBetweenParagraphs > 1 ? text.size() : 2 * text.size(), ' ');
  char* const begin = tidy.data();
  char* end = begin;
  bool spaced = false;
  int breaks = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (static_cast<unsigned char>(c) <= ' ') {
      spaced = true;
      if (c == '\n' || (c == '\r' && text.substr(i + 1, 1) != "\n")) ++breaks;
      continue;
    }
    if (spaced && end != begin) {
      const bool paragraph = breaks >= breaksBetweenParagraphs;
      if (paragraph) *end++ = '\n';
      *end++ = paragraph ? '\n' : ' ';
    }
    *end++ = c;
    spaced = false;
    breaks = 0;
  }
  tidy.resize(static_cast<std::size_t>(end - begin));
  return tidy;
}

void readComment(std::string_view content, Notes& notes, std::string& text) {
  std::string words;
  for (std::size_t open = 0; (open = content.find("[%")) != std::string_view::npos;) {
    const std::size_t length = findCommandEnd(content.substr(open));
    if (length == std::string_view::npos) break;
    const std::size_t close = open + length;
    std::string command(content.substr(open + 2, length - 2));
    std::erase(command, '}');
    command = tidyComment(command, kLargestFigure);
    if (!readCommand(command, notes)) notes.commands.append("[%").append(command).append("]\n");
    words.append(content.substr(0, open)) += ' ';
    content.remove_prefix(close + 1);
  }
  words = tidyComment(words.append(content), 2);
  if (words.find('&') != std::string::npos) {
    words = replaceEach(words, &Escape::written, &Escape::plain);
  }
  if (!text.empty() && !words.empty()) text += ' ';
  text += words;
}

std::string escapeComment(std::string_view text) {
  return replaceEach(text, &Escape::plain, &Escape::written);
}

std::string writeCommands(const Notes& notes) {
  std::string text;
  if (notes.evaluation) text += "[%eval " + writeEvaluation(*notes.evaluation) + "]\n";
  if (notes.clock) text += "[%clk " + writeClock(*notes.clock) + "]\n";
  for (const bool rings : {true, false}) {
    std::string list;
    for (const Shape& shape : notes.shapes) {
      if ((shape.from == shape.to) == rings) list += ',' + writeShape(shape);
    }
    if (!list.empty()) text += (rings ? "[%csl " : "[%cal ") + list.substr(1) + "]\n";
  }
  return text + notes.commands;
}

std::optional<Shape> parseShape(std::string_view text) {
  if (text.size() != 3 && text.size() != 5) return std::nullopt;
  const std::size_t colour = kColourLetters.find(text[0]);
  const Expected<Square, OffBoard> from = Square::named(text.substr(1, 2));
  const Expected<Square, OffBoard> to = Square::named(text.substr(text.size() - 2));
  if (colour == std::string_view::npos || !from || !to) return std::nullopt;
  return Shape{.from = *from, .to = *to, .colour = static_cast<ShapeColour>(colour)};
}

std::string writeShape(const Shape& shape) {
  const std::string start =
      kColourLetters[static_cast<std::size_t>(shape.colour)] + shape.from.name();
  return shape.from == shape.to ? start : start + shape.to.name();
}

}  // namespace malpan
