// Sizes the terminal for the device, and brings a sleeping phone back to the class.
const connect = window.onload;

window.onload = async () => {
  const terminal = document.getElementById("terminal");
  const upright = innerWidth < 640;
  const [columns, rows] = upright ? [42, 34] : [84, innerHeight < 480 ? 21 : 26];
  const size = Math.min(innerWidth / columns / 0.6, innerHeight / rows / 1.34, 26);
  terminal.dataset.fontSize = Math.floor(size);
  terminal.dataset.sessionWebsocketUrl = `${location.origin.replace("http", "ws")}/ws`;
  await document.fonts.load("16px 'Roboto Mono'").catch(() => {});
  connect();
  const input = terminal.querySelector("textarea");
  // The screens have keys of their own, and a phone's keyboard would cover them.
  input.inputMode = "none";
  // Focus is reported over the socket, so it has to wait until that is open.
  new MutationObserver(() => input.focus()).observe(document.body, { attributeFilter: ["class"] });
  setInterval(reconnect, 700);
};

async function reconnect() {
  if (document.hidden || !document.body.classList.contains("-closed")) return;
  // Not while another tab has the learner's screen, or the two would take it in turns.
  const answer = await fetch("/free").catch(() => null);
  if (answer && answer.ok) location.replace("/");
}
