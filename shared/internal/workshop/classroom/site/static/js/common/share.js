// Handing things out: links and files.

import { copy } from "./clipboard.js";
import { course } from "./course.js";
import { button, html } from "./dom.js";

/** @typedef {Record<string, string | number | undefined | false>} Parameters */

/**
 * Returns the link to a view. Parameters that are empty are left out.
 * @param {string} path
 * @param {Parameters} parameters
 */
export function linkTo(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(given).toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  return query ? `${path}?${query}` : path;
}

/**
 * Makes the address bar lead back to the view as it now is.
 * @param {Parameters} parameters
 */
export function remember(parameters) {
  const address = linkTo(location.pathname, parameters);
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
}

/**
 * Makes a button that copies a link which works on other machines too.
 * @param {() => string} path
 */
export function shareButton(path = () => location.pathname + location.search) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return button("Copy link", () => copy("Link", ((local && course.share) || location.origin) + path()), { class: "quiet desk-only" });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
