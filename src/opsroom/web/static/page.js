// Shows a new page in place of this one, so that a lost connection never leaves an error page.

import { keepDrafts } from "./drafts.js";
import { enhance } from "./forms.js";

export const settings = () => document.body.dataset;
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// Readies a page, or whatever a live update has added to it.
export function ready() {
  enhance(document);
  keepDrafts(document);
}

export function begin() {
  ready();
  document.dispatchEvent(new Event("page-shown"));
}

export function replacePage(fresh) {
  document.title = fresh.title;
  document.body.replaceWith(fresh.body);
  scrollTo(0, 0);
  begin();
  // A screen reader would otherwise stay silent, as it has not left the page.
  const news = document.querySelector("[data-start], [role=alert]");
  const start = news ?? document.querySelector("main");
  start.tabIndex = -1;
  start.focus({ preventScroll: !news });
}

export async function fetchWithin(milliseconds, address) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), milliseconds);
  try {
    const reply = await fetch(address, { signal: limit.signal });
    return { status: reply.status, url: reply.url, text: await reply.text() };
  } finally {
    clearTimeout(timer);
  }
}
