#include "api/wasm/opponent.hpp"

#include <emscripten/bind.h>

#include "human/causes.hpp"

namespace malpan::js {
namespace {

template <class Kind>
Result<std::optional<Strength>> asStrength(const Result<Kind>& read) {
  if (!read) return read.error();
  return std::optional<Strength>(*read);
}

Js<"api.Character[]"> characters() {
  return arrayOf(allCharacters(), [](const Character& character) {
    val object = val::object();
    object.set("name", text(character.name));
    object.set("rating", character.rating);
    return object;
  });
}

}  // namespace

Result<std::optional<Strength>> readOpponent(const val& options) {
  const val level = options["level"];
  const val rating = options["rating"];
  const std::optional<std::string> name = optionalText(options["character"]);
  if (level.isNumber() ? name || rating.isNumber() : name && rating.isNumber()) {
    return Error{cause::kOneOpponent};
  }
  if (level.isNumber()) return asStrength(Level::numbered(toCount(level.as<double>())));
  if (rating.isNumber()) return asStrength(Persona::rated(toCount(rating.as<double>())));
  if (name) return asStrength(Persona::named(*name));
  return std::optional<Strength>();
}

void setOpponent(val& object, const Strength& strength, bool withRating) {
  if (const Level* level = std::get_if<Level>(&strength)) object.set("level", level->number());
  if (const Persona* persona = std::get_if<Persona>(&strength)) {
    const Character* character = persona->character();
    if (character != nullptr) object.set("character", text(character->name));
    if (character == nullptr || withRating) object.set("rating", persona->rating());
  }
}

EMSCRIPTEN_BINDINGS(opponent) { emscripten::function("characters", &characters); }

}  // namespace malpan::js
