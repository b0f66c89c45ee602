// Text as a filter compares it. campaigns/folding.py does the same for the journal's search.
const QUOTES = /["'`«´»\u02b9-\u02bf\u2018-\u201f\u2032-\u2037‹›＂＇]/gu;
// Accents, the vowel points of Hebrew and Arabic, and what cannot be seen.
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u0670]|\u0640|\p{Cf}/gu;
const DASHES = /[\u2010-\u2015\u2212]/gu;
// Letters that Unicode does not take apart into a plain one and an accent.
const LETTERS = {
  ß: "ss",
  æ: "ae",
  ð: "d",
  ø: "o",
  þ: "th",
  đ: "d",
  ħ: "h",
  ı: "i",
  ĸ: "q",
  ł: "l",
  ŋ: "ng",
  œ: "oe",
  ŧ: "t",
  ƀ: "b",
  ƶ: "z",
  ǥ: "g",
  ə: "e",
  ɨ: "i",
  ʉ: "u",
  ς: "σ",
};

export function fold(text) {
  const letters = text.replace(QUOTES, "").normalize("NFKD").toLowerCase();
  const bare = letters.replace(MARKS, "").replace(DASHES, "-");
  return bare.replace(/\P{ASCII}/gu, (letter) => LETTERS[letter] ?? letter);
}
