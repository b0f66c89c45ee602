// Keeping a socket open, whatever the network or a sleeping phone does to it.
import { on } from "../base/events.js";
import { setPresent } from "./presence.js";
import { setLink } from "./signal.js";
import { forgetPushes, receive, reload, watch, watchHeaders } from "./updates.js";

// The server speaks every 20 seconds.
const SILENCE_MS = 45_000;
const OPENING_MS = 8_000;
const LONGEST_WAIT_MS = 4_000;
const DOZE_MS = 3_000;
const ADVISE_AFTER = 4;
// The server closes with this code when it has no room, and names what is full as its reason.
const CROWDED = 4429;

const page = document.body.dataset;
const advice = document.getElementById("socket-advice");
let socket, timer, hiddenAt;
let failures = 0;
let failuresWhileReachable = 0;

function later(step, delay) {
  clearTimeout(timer);
  timer = setTimeout(step, delay);
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  // Closing a socket that is still opening would be reported as a failure.
  if (socket.readyState === WebSocket.CONNECTING) socket.onopen = ({ target }) => target.close();
  else socket.close();
  socket = null;
}

function connect() {
  hangUp();
  forgetPushes();
  const query = new URLSearchParams(watch()).toString();
  const url = new URL(`${page.socket}?${query}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  // Some proxies strip the query. The server says nothing until it knows what this page shows.
  socket.onopen = ({ target }) => target.send(query);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    receive(data, { fromSocket: true });
    failures = failuresWhileReachable = 0;
    advice.hidden = true;
    showCrowding(null);
    setLink("live");
    later(lose, SILENCE_MS);
  };
  later(lose, OPENING_MS);
}

function showCrowding(where) {
  for (const banner of document.querySelectorAll("[data-crowded]")) {
    banner.hidden = banner.dataset.crowded !== where;
  }
}

async function lose(event) {
  const crowded = event?.code === CROWDED;
  hangUp();
  showCrowding(crowded ? event.reason : null);
  setLink("reconnecting");
  setPresent([]);
  later(connect, Math.min(300 * 2 ** failures++, LONGEST_WAIT_MS) * (1 + Math.random() / 2));
  failuresWhileReachable = (await catchUp()) && !crowded ? failuresWhileReachable + 1 : 0;
  advice.hidden = failuresWhileReachable < ADVISE_AFTER;
}

/** Ask over HTTP, which also tells a lost seat from a lost network. */
async function catchUp() {
  try {
    const response = await fetch(page.catchUp, { headers: watchHeaders() });
    if (response.status === 404) reload();
    if (response.ok) receive(await response.text());
    return response.ok;
  } catch {
    return false;
  }
}

function wake() {
  setLink("reconnecting");
  connect();
}

on("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > DOZE_MS) wake();
});
on("resume", wake);
addEventListener("online", wake);
addEventListener("offline", lose);
addEventListener("pagehide", hangUp);
addEventListener("pageshow", (event) => event.persisted && wake());
connect();
