import "./composer.js";
import "./socket.js";
