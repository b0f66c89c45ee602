import "./controls.js";
import "./pointers.js";
