// Runs before the game, in a browser that may be too old even to read the game's script. Each feature here is the newest that the
// game needs in one of the browsers.
if (!(
  window.Intl &&
  Intl.Segmenter &&
  Array.prototype.toSorted &&
  window.CompressionStream &&
  CSS.supports('color', 'color-mix(in srgb, red, red)')
))
  document.getElementById('too-old').hidden = false;
