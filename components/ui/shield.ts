/** The outline of the brand's shield, in a 24 by 24 box. */
export const SHIELD_PATH =
  'M12 1 21.5 4.3V11C21.5 16.8 17.8 21.1 12 23 6.2 21.1 2.5 16.8 2.5 11V4.3Z'
