/** The engine has no source of chance of its own. */
export const randomSeed = () => Math.floor(Math.random() * 2 ** 53);
