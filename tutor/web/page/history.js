// The browser's history has an entry for each open screen, so Back, Forward and a reload all keep the place.

/** Of the open screens, from home upwards. An entry's state holds them as far as its own. @type {string[]} */
let addresses = [];
/** While the browser is moving at our own request. */
let isTravelling = false;

/** @returns {string[]} */
const hereAndBelow = () => history.state?.addresses ?? [""];
const depthHere = () => hereAndBelow().length - 1;

/** The call that opens this entry's screens in a new app. An entry with no state is a link. @returns {Call} */
export function openingCall() {
  return ["open", 0, ...(history.state ? hereAndBelow().slice(1) : [location.hash])];
}

/** @param {(call: Call) => void} send */
export function watchHistory(send) {
  addEventListener("popstate", ({ state }) => {
    const wanted = hereAndBelow();
    if (state && isTravelling) {
      isTravelling = false;
      followScreens(addresses);
    } else if (state && wanted.length < addresses.length) send(["open", depthHere()]);
    else if (state && addresses.every((address, depth) => address === wanted[depth]))
      send(["open", addresses.length - 1, ...wanted.slice(addresses.length)]);
    else send(openingCall());
  });
}

/** @param {string[]} open */
export function followScreens(open) {
  addresses = open;
  if (isTravelling) return;
  const top = open.length - 1;
  if (depthHere() > top) {
    isTravelling = true;
    history.go(top - depthHere());
    return;
  }
  const entry = (/** @type {number} */ depth) => {
    const state = { addresses: open.slice(0, depth + 1) };
    const fragment = state.addresses.findLast(Boolean);
    return /** @type {const} */ ([state, "", location.pathname + location.search + (fragment ? `#${fragment}` : "")]);
  };
  history.replaceState(...entry(depthHere()));
  for (let depth = depthHere() + 1; depth <= top; depth++) history.pushState(...entry(depth));
}
