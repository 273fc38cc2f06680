#include "api/wasm/notes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "api/wasm/causes.hpp"
#include "api/wasm/values.hpp"
#include "notation/names.hpp"
#include "pgn/comment.hpp"

namespace malpan::js {
namespace {

constexpr std::array<std::string_view, 4> kColourNames{"green", "red", "yellow", "blue"};

Error badNote(const char* name) { return {cause::kBadAnnotation, {.text = name}}; }

std::optional<int> wholeWithin(const val& value, int least, int most) {
  const auto number = value.as<double>();
  if (number != std::floor(number) || number < least || number > most) return std::nullopt;
  return static_cast<int>(number);
}

Result<Shape> readShape(const val& given) {
  const Result<Square> from = readSquare(given["from"].as<std::string>());
  const Result<Square> to = readSquare(given["to"].as<std::string>());
  if (!from || !to) return from ? to.error() : from.error();
  const auto* const colour = std::ranges::find(kColourNames, given["colour"].as<std::string>());
  if (colour == kColourNames.end()) return badNote("colour");
  return Shape{*from, *to, static_cast<ShapeColour>(colour - kColourNames.begin())};
}

std::optional<std::vector<Nag>> readNags(const val& given) {
  std::vector<Nag> nags;
  for (const val& number : emscripten::vecFromJSArray<val>(given)) {
    const std::optional<int> nag = wholeWithin(number, 0, 255);
    if (!nag) return std::nullopt;
    nags.push_back(static_cast<Nag>(*nag));
  }
  return nags;
}

std::optional<Evaluation> readEvaluation(const val& given) {
  constexpr int kLargest = 999'999;
  const bool isMate = !given["mate"].isUndefined();
  const std::optional<int> value = wholeWithin(given[isMate ? "mate" : "cp"], -kLargest, kLargest);
  const bool deep = !given["depth"].isUndefined();
  const std::optional<int> depth = deep ? wholeWithin(given["depth"], 0, 999) : std::nullopt;
  if (!value || deep != depth.has_value()) return std::nullopt;
  return Evaluation{.value = *value, .isMate = isMate, .depth = depth};
}

}  // namespace

val evaluationOf(const Evaluation& evaluation) {
  val object = val::object();
  object.set(text(evaluation.isMate ? "mate" : "cp"), evaluation.value);
  if (evaluation.depth) object.set("depth", *evaluation.depth);
  return object;
}

val shapeOf(const Shape& shape) {
  val object = val::object();
  object.set("from", shape.from.name());
  object.set("to", shape.to.name());
  object.set("colour", text(kColourNames[static_cast<std::size_t>(shape.colour)]));
  return object;
}

val notesOf(const Notes& notes) {
  val object = val::object();
  object.set("commentBefore", notes.commentBefore);
  object.set("comment", notes.comment);
  object.set("nags", arrayOf(notes.nags, [](Nag nag) { return int{nag}; }));
  object.set("shapes", arrayOf(notes.shapes, shapeOf));
  object.set("clock", orNull(notes.clock, timeOf));
  object.set("evaluation", orNull(notes.evaluation, evaluationOf));
  return object;
}

Result<Notes> changeNotes(Notes notes, const val& changes) {
  if (const auto given = optionalText(changes["comment"])) notes.comment = tidyComment(*given, 1);
  if (const auto given = optionalText(changes["commentBefore"])) {
    notes.commentBefore = tidyComment(*given, 1);
  }
  if (const val given = changes["nags"]; !given.isUndefined()) {
    std::optional<std::vector<Nag>> nags = readNags(given);
    if (!nags) return badNote("nags");
    notes.nags = std::move(*nags);
  }
  if (const val given = changes["shapes"]; !given.isUndefined()) {
    notes.shapes.clear();
    for (const val& each : emscripten::vecFromJSArray<val>(given)) {
      const Result<Shape> shape = readShape(each);
      if (!shape) return shape.error();
      notes.shapes.push_back(*shape);
    }
  }
  if (const val given = changes["clock"]; !given.isUndefined()) {
    const std::optional<int> time = given.isNull() ? 0 : wholeWithin(given, 0, 2'000'000'000);
    if (!time) return badNote("clock");
    notes.clock = given.isNull() ? std::nullopt : std::optional(Milliseconds(*time));
  }
  if (const val given = changes["evaluation"]; !given.isUndefined()) {
    notes.evaluation = given.isNull() ? std::nullopt : readEvaluation(given);
    if (!given.isNull() && !notes.evaluation) return badNote("evaluation");
  }
  return notes;
}

}  // namespace malpan::js
