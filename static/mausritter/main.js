import "./card_bar.js";
import "./choosers.js";
import "./dragging.js";
import "./keyboard.js";
import "./tapping.js";
