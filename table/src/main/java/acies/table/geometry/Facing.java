package acies.table.geometry;

/** Bearings in tenths of a degree, clockwise from north. A half turn negates a direction exactly. */
public final class Facing {
    public static final int DEGREE = 10;
    public static final int QUARTER = 900;
    public static final int HALF = 1800;
    public static final int FULL = 3600;

    private static final double PER_RADIAN = HALF / Math.PI;
    /** The table runs this far below zero, and as far above a full turn, so that few bearings need reducing. */
    private static final int SPARE = 2 * FULL;

    private static final double[] SINES = sines();

    /** By the share of a step's two parts that is across: a bearing that is just short of the step's. */
    private static final short[] GUESSES = guesses();

    private Facing() {}

    private static short[] guesses() {
        short[] guesses = new short[2 * FULL];
        short low = 0;
        for (int share = 1; share < guesses.length; share++) {
            while (isShortOf(low + 1, share - 1, guesses.length - share)) {
                low++;
            }
            guesses[share] = low;
        }
        return guesses;
    }

    private static boolean isShortOf(int acute, double across, double along) {
        return SINES[acute] * along < SINES[acute + QUARTER] * across;
    }

    private static double[] sines() {
        double[] sines = new double[FULL + 2 * SPARE];
        for (int i = 0; i < sines.length; i++) {
            int inHalf = i % HALF;
            double sine = StrictMath.sin(Math.min(inHalf, HALF - inHalf) / PER_RADIAN);
            sines[i] = (i / HALF) % 2 == 0 ? sine : -sine;
        }
        return sines;
    }

    /** The same bearing, from 0 to just under a full turn. */
    public static int normal(int bearing) {
        int once = bearing + ((bearing >> 31) & FULL);
        once -= once >= FULL ? FULL : 0;
        return once >= 0 && once < FULL ? once : Math.floorMod(bearing, FULL);
    }

    public static int opposite(int bearing) {
        return normal(bearing + HALF);
    }

    /** The shorter way round: negative to the left, and at most a half turn. */
    public static int between(int from, int to) {
        int angle = normal(to - from);
        return angle > HALF ? angle - FULL : angle;
    }

    /** The eastward part of a step on this bearing. */
    public static double sin(int bearing) {
        int index = bearing + SPARE;
        return SINES[index >= 0 && index < SINES.length ? index : Math.floorMod(bearing, FULL)];
    }

    /** The northward part of a step on this bearing. */
    public static double cos(int bearing) {
        return sin(bearing + QUARTER);
    }

    /** The bearing of a step, found in the table of sines: quicker than an arc tangent, and the same on every machine. */
    public static int of(double east, double north) {
        double across = Math.abs(east);
        double along = Math.abs(north);
        int low = GUESSES[(int) (across / (across + along) * (GUESSES.length - 1))];
        while (low + 1 < QUARTER && isShortOf(low + 1, across, along)) {
            low++;
        }
        int high = low + 1;
        double under = SINES[low + QUARTER] * across - SINES[low] * along;
        double over = SINES[high] * along - SINES[high + QUARTER] * across;
        int acute = under <= over ? low : high;
        int eastward = north >= 0 ? acute : HALF - acute;
        return normal(east >= 0 ? eastward : -eastward);
    }

    public static int ofDegrees(double degrees) {
        return normal((int) Math.rint(degrees * DEGREE));
    }

    /** The length of the arc that a point at this radius travels. */
    public static int arc(int angle, double radius) {
        return (int) (Math.abs(angle) / PER_RADIAN * radius);
    }
}
