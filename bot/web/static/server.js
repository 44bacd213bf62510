// Talks to the server, which decides everything and sends the page's parts ready-made.

/** The server's own words, as HTML in which it has escaped every person's text. */
export class Refusal extends Error {
  /** @param {string} html @param {number} status It is 0 if there was no answer. */
  constructor(html, status) {
    super(html);
    this.isCutOff = !status;
    this.isSignedOut = status === 401;
    this.isUnseated = status === 409;
  }
}

const UNREACHABLE = '<p class="refused">Maproom cannot be reached. The page will catch up when it is back.</p>';
const SEAT = "Maproom-Seat";
const PATIENCE = 60_000;

/** @type {string | null} Whose table this tab shows. Another tab may change the cookie that they share. */
let seat = null;

export function forgetSeat() {
  seat = null;
}

/** A reply is a line of JSON, and then any picture. @param {string} path @param {RequestInit} [request] */
async function send(path, request) {
  let facts, bytes, end, status;
  try {
    const response = await fetch(path, {
      ...request,
      headers: seat ? { [SEAT]: seat } : {},
      signal: AbortSignal.timeout(PATIENCE),
    });
    seat ??= response.headers.get(SEAT);
    [bytes, status] = [new Uint8Array(await response.arrayBuffer()), response.status];
    end = bytes.includes(10) ? bytes.indexOf(10) : bytes.length;
    facts = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  } catch {
    throw new Refusal(UNREACHABLE, 0);
  }
  if (facts.refusal) throw new Refusal(facts.refusal, status);
  return { ...facts, picture: new Blob([bytes.subarray(end + 1)]) };
}

/** @param {string} name @param {object} ask */
export function look(name, ask) {
  return send(`look/${name}?${new URLSearchParams({ ask: JSON.stringify(ask) })}`);
}

/** @param {string} path @param {object} body */
export function post(path, body = {}) {
  return send(path, { method: "POST", body: JSON.stringify(body) });
}

/** Gives only the answer to the latest question, so that a slow one cannot overwrite it. @param {string} name */
export function latest(name) {
  let asked = 0;
  return async (/** @type {object} */ ask) => {
    const number = ++asked;
    const reply = await look(name, ask);
    return number === asked ? reply : null;
  };
}

/** Calls back with each new version of the game. A hidden tab lets go of its connection. @param {(version: string) => void} onChange */
export function follow(onChange) {
  /** @type {EventSource | undefined} */ let source;
  const connect = () => {
    source?.close();
    if (document.hidden) return;
    const opened = new EventSource("live");
    source = opened;
    opened.onmessage = (event) => onChange(event.data);
    // A browser tries again by itself unless it was answered with an error, as by a proxy during a restart.
    opened.onerror = () => {
      if (opened.readyState !== EventSource.CLOSED) return;
      onChange("");
      setTimeout(() => source === opened && connect(), 5000);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
  return () => {
    document.removeEventListener("visibilitychange", connect);
    source?.close();
    source = undefined;
  };
}
