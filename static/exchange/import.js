// The file and the pasted text are two ways to give one thing, so each clears the other.
const { file, text } = document.getElementById("import").elements;
file.addEventListener("change", () => (text.value = ""));
text.addEventListener("input", () => (file.value = ""));

// A pasted portrait runs to megabytes: too much for a text box to draw, or for a field to carry.
const LONGEST_SHOWN = 100_000;
text.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text/plain");
  if (pasted.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  const chosen = new DataTransfer();
  chosen.items.add(new File([pasted], "pasted.txt"));
  file.files = chosen.files;
  file.dispatchEvent(new Event("change", { bubbles: true }));
});
