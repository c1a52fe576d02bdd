// Sends a visitor from a chat app's browser to a real one, before anything is downloaded or done.

import { habitat, isApple, storage } from "./browser.js";

const GOES_ON = "oczko goes on in a chat app";
// For this visit only: the next link may be homework, which needs a file to be saved.
const memory = storage("sessionStorage");

// Resolves once Oczko may start. `words` are by language.
export function admitted(words) {
  if (habitat() !== "chat_app" || memory[GOES_ON]) return Promise.resolve();
  const page = document.documentElement;
  const view = document.getElementById("view");
  const doorway = document.getElementById("doorway").content.firstElementChild.cloneNode(true);
  const part = (name) => doorway.querySelector(`[data-part=${name}]`);
  const languages = Object.keys(words);
  const other = () => languages[(languages.indexOf(page.lang) + 1) % languages.length];

  function speak() {
    const said = words[page.lang];
    for (const element of doorway.querySelectorAll("[data-word]")) element.textContent = said[element.dataset.word];
    part("how").textContent = isApple ? said.leaveOnIphone : said.leaveOnAndroid;
    part("copied").textContent = "";
    Object.assign(part("language"), { lang: other(), textContent: words[other()].language });
  }

  // With its fragment, which is an assignment.
  const showLink = () => (part("link").value = location.href);

  async function copy() {
    part("link").select();
    // A chat app's browser may have no clipboard but the old command.
    const copied = await (navigator.clipboard?.writeText(location.href) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    part("copied").textContent = words[page.lang][copied ? "copied" : "notCopied"];
  }

  part("copy").onclick = copy;
  part("language").onclick = () => {
    page.lang = other();
    speak();
  };
  addEventListener("hashchange", showLink);
  showLink();
  speak();
  view.hidden = true;
  view.before(doorway);
  return new Promise((admit) => {
    part("anyway").onclick = () => {
      memory[GOES_ON] = "yes";
      doorway.remove();
      view.hidden = false;
      admit();
    };
  });
}
