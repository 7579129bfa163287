// The line to the table. It comes back by itself after a locked screen or a lost network.

const PING_MS = 2000;
const SILENCE_MS = 6000;
const RETRY_MS = 1000;

// The first device to join holds the seat, so this browser keeps its name.
function deviceName() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    return (localStorage.device ??= fresh);
  } catch {
    return fresh; // storage is blocked: the seat is held until a reload
  }
}

// Returns a function that sends a message, and tells whether it could.
export function connect({ onMessage, onAway }) {
  const device = deviceName();
  let socket = null;
  let heardAt = 0;
  let dismissed = false;

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function open() {
    if (socket || dismissed) return;
    heardAt = Date.now();
    socket = new WebSocket(new URL("socket", document.baseURI).href.replace("http", "ws"));
    socket.onopen = () => send({ type: "hello", device });
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heardAt = Date.now();
      dismissed ||= message.type === "farewell";
      onMessage(message);
    };
  }

  function drop() {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
    socket = null;
    if (!dismissed) onAway();
    setTimeout(open, RETRY_MS);
  }

  // A socket that has lost its network goes on looking open.
  function check() {
    if (socket && Date.now() - heardAt > SILENCE_MS) drop();
    open();
    send({ type: "ping" });
  }

  setInterval(check, PING_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  open();
  return send;
}
