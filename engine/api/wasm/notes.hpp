#pragma once

#include "api/wasm/values.hpp"

namespace malpan::js {

val evaluationOf(const Evaluation& evaluation);
val shapeOf(const Shape& shape);

/// A `Notes` object.
val notesOf(const Notes& notes);

/// `changes` has some of its fields, with their types checked.
Result<Notes> changeNotes(Notes notes, const val& changes);

}  // namespace malpan::js
