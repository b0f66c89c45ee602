import "./composer.js";
import "./log_tab.js";
import "./socket.js";
