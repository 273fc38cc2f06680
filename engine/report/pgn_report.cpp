#include "report/pgn_report.hpp"

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"

namespace malpan {
namespace {

void writeFinding(JsonWriter& json, Language language, const Error& error) {
  const TextPlace place = error.placeInText.value_or(TextPlace{});
  json.open('{').key("code").text(error.cause.code).key("message").text(say(language, error));
  json.key("game").number(place.game).key("line").number(place.line);
  json.key("column").number(place.column).close('}');
}

}  // namespace

std::string reportEntry(Language language, const PgnEntry& entry) {
  JsonWriter json;
  json.open('{').key("tags").open('{');
  for (const Tag& tag : entry.game.tags.all()) json.key(tag.name).text(tag.value);
  json.close('}').key("plies").number(entry.plies()).key("fen").text(writeFen(entry.last));
  json.key("result").text(entry.game.result()).key("rules").text(nameOf(entry.last.rules()));
  if (!entry.warnings.empty()) {
    json.key("warnings").open('[');
    for (const Error& warning : entry.warnings) writeFinding(json, language, warning);
    json.close(']');
  }
  if (entry.error) writeFinding(json.key("error"), language, *entry.error);
  return json.close('}').written();
}

}  // namespace malpan
