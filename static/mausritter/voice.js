// What a screen reader hears of the card in hand. The page holds the sentences.
const voice = document.getElementById("card-voice");

export function say(sentence, words) {
  voice.textContent = voice.dataset[sentence].replace(/\{(\w+)\}/g, (_, name) => words[name]);
}
