// The browser's history has an entry for each open screen, so Back goes back and a reload keeps the place.

/** @type {string[]} */
let addresses = [];
/** While the browser is moving at our own request. */
let isTravelling = false;

const depthHere = () => history.state?.depth ?? 0;

/** @param {(call: Call) => void} send */
export function watchHistory(send) {
  addEventListener("popstate", ({ state }) => {
    if (!state) {
      history.replaceState({ depth: 0 }, ""); // a link that was typed or followed
      send(["address", location.hash]);
    } else if (!isTravelling && state.depth < addresses.length - 1) send(["back", state.depth]);
    else {
      isTravelling = false;
      followScreens(addresses);
    }
  });
}

/** @param {string[]} open The address of each screen, from home upwards. */
export function followScreens(open) {
  addresses = open;
  if (isTravelling) return;
  const top = open.length - 1;
  if (depthHere() > top) {
    isTravelling = true;
    history.go(top - depthHere());
    return;
  }
  const enter = (/** @type {number} */ depth) => {
    const fragment = open.slice(0, depth + 1).findLast(Boolean);
    return /** @type {const} */ ([
      { depth },
      "",
      location.pathname + location.search + (fragment ? `#${fragment}` : ""),
    ]);
  };
  history.replaceState(...enter(depthHere()));
  while (depthHere() < top) history.pushState(...enter(depthHere() + 1));
}
