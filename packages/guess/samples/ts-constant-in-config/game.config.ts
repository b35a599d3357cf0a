/** The highest number that the user may think of. */
export const MAX: number = 100;
