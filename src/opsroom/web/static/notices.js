// What a page says of its connection, and of a form that was on its way when that was cut.

const NOTICES = {
  sending: ["notice", "Sending…"],
  playing: ["notice", "Opsroom is playing. A whole campaign can take a minute or two."],
  offline: ["error", "No connection to the umpire’s machine. What you have entered is still here."],
  cut: ["error", "No connection to the umpire’s machine. When it is back, this will say whether that was saved."],
  saved: ["notice", "The connection is back, and that was saved."],
  "not saved": ["error", "That was not saved. The connection is back, so send it again."],
  restarted: ["error", "Opsroom was restarted before it could reply. This page shows what is saved, so check it before sending that again."],
};

const notice = () => document.querySelector("#notice");

// With no name, it takes the notice down.
export function tell(name = "") {
  const [className = "", textContent = ""] = NOTICES[name] ?? [];
  Object.assign(notice(), { className, textContent, hidden: !name }).dataset.name = name;
}

export const isTelling = (name) => notice().dataset.name === name;
