// What kind of browser this is. Only its name tells, so nothing is ever refused on that ground.

const APPS = /FBAN|FBAV|FB_IAB|Messenger|Instagram|musical_ly|Bytedance|TikTok|Snapchat|; wv\)/i;

const agent = navigator.userAgent;
const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

// An iPad calls itself a Mac.
export const isApple = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

// One of the values of `Habitat` in tutor/app/device.py.
export function habitat() {
  if (installed) return isApple ? "iphone_icon" : "other";
  // On an iPhone every real browser names Safari, and an app's own does not.
  if (APPS.test(agent) || (isApple && !agent.includes("Safari/"))) return "chat_app";
  if (isApple) return "iphone_tab";
  return agent.includes("Android") ? "android_tab" : "other";
}

// A browser that is told to keep nothing throws at the mere mention, and an app's own may give null.
export function storage(name) {
  try {
    return window[name] ?? {};
  } catch {
    return {};
  }
}
