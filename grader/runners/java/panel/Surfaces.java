package funfair.internal.panel;

import funfair.internal.harness.Screen;

/** Chooses a surface. Swing is loaded only for a window, since grading has no display. */
final class Surfaces {
    private Surfaces() {}

    static Surface open(int width, int height) {
        return Screen.recording() ? new Recording(width, height) : WindowSurface.open(width, height);
    }
}
