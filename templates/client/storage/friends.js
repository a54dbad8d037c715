// What is stored of each friend: the links that they have shared. docs/formats.md describes it.
// Their order of arrival makes no difference, and neither does a link that comes twice.

import { parseJson } from "./save-format.js";

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Friend
 * @property {string} alias What the player has renamed them, if anything.
 * @property {string[]} shared Each as "LIST DATE CODE", sorted.
 * @property {string} [formerId] Another id of theirs, whose links count as theirs too.
 */

export const MOST_FRIENDS = 100;
const MOST_PER_LIST = 21;
const ID = /^[a-z\d]{4}$/;

/**
 * @param {string} id
 * @param {any} friend Anything at all.
 * @returns {friend is Friend}
 */
export const isFriend = (id, friend) =>
  ID.test(id) && typeof friend?.alias === "string" && Array.isArray(friend.shared) &&
  (friend.formerId === undefined ||
    typeof friend.formerId === "string" && ID.test(friend.formerId)) &&
  friend.shared.every((/** @type {unknown} */ each) =>
    typeof each === "string" && /^[\w-]+ [\d-]{10} [\w-]{1,100}$/.test(each)
  );

/** @param {Store} store */
export function createFriends(store) {
  /** @param {string} id */
  function read(id) {
    const friend = parseJson(store.get(`friend:${id}`));
    return isFriend(id, friend) ? friend : undefined;
  }

  /** @type {(id: string, friend: Friend) => void} */
  const write = (id, friend) => store.set(`friend:${id}`, JSON.stringify(friend));

  /** @returns {[id: string, friend: Friend][]} */
  const all = () =>
    store.keys("friend:").sort().flatMap((key) => {
      const id = key.slice("friend:".length);
      const friend = read(id);
      return friend ? [[id, friend]] : [];
    });

  /** @param {string} id */
  const hasRoomFor = (id) => Boolean(read(id)) || store.keys("friend:").length < MOST_FRIENDS;

  /**
   * Adds links to a friend, who may be new. Returns whether that changed anything.
   * @param {string} id
   * @param {Friend} more
   */
  function add(id, more) {
    if (!hasRoomFor(id)) return false;
    /** @type {Friend} */
    const here = read(id) ?? { alias: "", shared: [] };
    const listOf = (/** @type {string | undefined} */ each) => each?.split(" ")[0];
    // Sorted, each list's links are together and the oldest is first. A link is dropped if the list
    // has that many newer ones.
    const shared = [...new Set([...here.shared, ...more.shared])].sort()
      .filter((each, index, sorted) => listOf(sorted[index + MOST_PER_LIST]) !== listOf(each));
    const friend = {
      alias: here.alias || more.alias,
      shared,
      formerId: here.formerId ?? more.formerId,
    };
    const isChanged = JSON.stringify(friend) !== JSON.stringify(here);
    if (isChanged) write(id, friend);
    return isChanged;
  }

  return {
    all,
    read,
    hasRoomFor,
    add,

    /**
     * The id under which a sender's links are stored.
     * @param {string} id
     */
    currentId: (id) => read(id) ? id : all().find(([, { formerId }]) => formerId === id)?.[0] ?? id,

    /**
     * Makes one friend of two ids.
     * @param {string} formerId
     * @param {string} id
     */
    join(formerId, id) {
      if (formerId === id) return;
      const former = read(formerId) ?? { alias: "", shared: [] };
      store.remove(`friend:${formerId}`);
      add(id, { ...former, formerId });
    },

    /** @type {(id: string, alias: string) => void} */
    rename: (id, alias) => write(id, { shared: [], ...read(id), alias }),

    /** @param {string} id */
    remove: (id) => store.remove(`friend:${id}`),
  };
}
