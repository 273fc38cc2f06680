import assert from "node:assert/strict";
import { test } from "node:test";
import { Finder } from "../../../web/screens/library/search.js";

const BLANK = {
  kind: "import",
  rules: "standard",
  side: null,
  result: "*",
  white: "",
  black: "",
  title: "",
  opening: "",
};

for (const [stored, ...typed] of [
  [
    "King's Indian Defense",
    "kings indian",
    "King’s",
    "defence",
    "defenc",
    "king´s",
    "kings-indian",
  ],
  ["Queen’s Gambit, Centre Counter-Gambit", "queen's", "center", "queens gambit"],
  ["Falkbeer Countergambit", "counter-gambit"],
  ["Caro–Kann Defence", "caro-kann defense", "caro kann"],
  ["Łukasz Cyborowski", "lukasz", "ŁUKASZ"],
  ["Bjørn Møller", "bjorn moller", "moeller", "möller"],
  ["Røed", "roed", "røed"],
  ["Đào Thiên Hải", "dao thien hai"],
  ["Grünfeld, Weiß", "gruenfeld", "grunfeld weiss"],
  ["Yılmaz, İsmail", "yilmaz ismail"],
  ["1/2-1/2", "½–½"],
]) {
  test(`${stored} is found as ${typed.join(", as ")}`, () => {
    const finder = new Finder([stored, "Sicilian"].map((event) => ({ ...BLANK, event })));
    for (const text of typed) {
      assert.deepEqual(
        finder.find({ text }).map(({ event }) => event),
        [stored],
        text,
      );
    }
  });
}
