// Games as programs save them in older encodings.

const game = (white, black) =>
  Buffer.concat([
    Buffer.from('[White "'),
    Buffer.from(white, "hex"),
    Buffer.from('"]\r\n[Black "'),
    Buffer.from(black, "hex"),
    Buffer.from('"]\r\n\r\n1. e4 e5 *\r\n'),
  ]);

export const ENCODED = [
  {
    name: "windows-1251",
    white: "Карпов, Анатолий",
    bytes: game("cae0f0efeee22c20c0ede0f2eeebe8e9", "cae0f1efe0f0eee22c20c3e0f0f0e8"),
    black: "Каспаров, Гарри",
  },
  { name: "GBK", white: "丁立人", bytes: game("b6a1c1a2c8cb", "baeed2ddb7b2"), black: "侯逸凡" },
  { name: "EUC-KR", white: "김민준", bytes: game("b1e8b9cec1d8", "c0cc8c63b9e6"), black: "이똠방" },
  {
    name: "Shift_JIS",
    white: "羽生善治",
    bytes: game("894890b691508ea1", "8fac938782b582f182e2"),
    black: "小島しんや",
  },
  {
    name: "windows-1252",
    white: "Réti, Richard",
    bytes: game("52e974692c2052696368617264", "4f924b656c6c792c20416c62e9726963"),
    black: "O’Kelly, Albéric",
  },
  {
    name: "windows-1250",
    white: "Kaválek, Lubomír",
    bytes: game("4b6176e16c656b2c204c75626f6ded72", "44766ff8e16b2c204a69f8ed"),
    black: "Dvořák, Jiří",
  },
];

const unicode = (name, white, bytes) => ({ name, white, black: "B", bytes });
const text = (white) => `[White "${white}"]\n[Black "B"]\n\n1. e4 e5 *\n`;

export const UNICODE = [
  unicode("UTF-8", "Réti", Buffer.from(text("Réti"))),
  unicode("UTF-8", "김", Buffer.from(`\ufeff${text("김")}`)),
  unicode("UTF-16LE", "Réti 😀", Buffer.from(`\ufeff${text("Réti 😀")}`, "utf16le")),
  unicode("UTF-16BE", "Réti 😀", Buffer.from(`\ufeff${text("Réti 😀")}`, "utf16le").swap16()),
];
