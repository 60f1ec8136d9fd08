// A screen's address is its heading, with hyphens for spaces, as JupyterLab's own anchors are.

export const addressOf = (heading: string) => `#${encodeURI(heading.replace("¶", "").trim().replaceAll(/\s+/g, "-"))}`;

export const isSameAddress = (one: string, other: string) => lettersOf(one) === lettersOf(other);

export const isAddressOf = (address: string, heading: string) => isSameAddress(address, addressOf(heading));

// Browsers, GitHub and people differ over capitals and punctuation.
const lettersOf = (address: string) => encodeURI(address).toLowerCase().replaceAll(/%25(?=[\da-f]{2})/g, "%").replaceAll(/%[0-7][\da-f]|[^\w%]/g, "");
