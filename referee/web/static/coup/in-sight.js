// With many players the choices run off the screen, and the next question would be left above it.

// The browser would restore the place where the last move was tapped.
history.scrollRestoration = "manual";

/** Scrolls only if it must, and then so that the seats above the question show too. */
export function keepQuestionInSight() {
  const top = document.querySelector(".prompt")?.getBoundingClientRect().top;
  if (top === undefined || (top >= 0 && top <= innerHeight * 0.6)) return;
  scrollBy(0, top - innerHeight * 0.45);
}
