import "./composer.js";
import "./log_tab.js";
import "./notes.js";
import "./skipping.js";
import "./socket.js";
