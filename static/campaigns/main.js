import "./composer.js";
import "./log_tab.js";
import "./skipping.js";
import "./socket.js";
